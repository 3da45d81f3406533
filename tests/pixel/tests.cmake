# NEON on a processor that lacks it: the same trials, built for ARM and run under qemu.
find_program(QV_ARM_CC clang-22)
find_program(QV_ARM_LINKER aarch64-linux-gnu-ld)
find_program(QV_ARM_EMULATOR qemu-aarch64)
if(QV_ARM_CC AND QV_ARM_LINKER AND QV_ARM_EMULATOR AND NOT CMAKE_CROSSCOMPILING
        AND NOT CMAKE_C_FLAGS MATCHES sanitize)
    set(engine ${PROJECT_SOURCE_DIR}/engine)
    set(folder ${CMAKE_CURRENT_LIST_DIR})
    file(GLOB_RECURSE inputs ${engine}/pixel/*.[ch] ${folder}/trials.[ch] ${folder}/arm/*.c)
    add_custom_command(OUTPUT neon_digests DEPENDS ${inputs} COMMENT "Building the kernels for ARM"
        COMMAND ${QV_ARM_CC} --target=aarch64-linux-gnu -std=gnu23 -O2 -static -Wall -Wextra
            -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror
            -I${engine} -I${engine}/include -I${folder}/..
            ${engine}/pixel/tiers.c ${engine}/pixel/tier_portable.c ${engine}/pixel/tier_neon.c
            ${folder}/trials.c ${folder}/guarded.c ${folder}/arm/digests.c -o neon_digests)
    add_custom_target(qv_neon_digests DEPENDS neon_digests)
    add_dependencies(pixel_kernels qv_neon_digests)
    target_compile_definitions(pixel_kernels PRIVATE
        QV_ARM_EMULATOR="${QV_ARM_EMULATOR}" QV_NEON_DIGESTS="${CMAKE_CURRENT_BINARY_DIR}/neon_digests")
endif()
