# C23 as we use it (constexpr above all) came with Clang 19, which is Apple's 17. Microsoft's own
# compiler lacks it. Debian has no cross compiler that knows it, and conda-forge's are GCC 15.
set(oldest_GNU 16)
set(oldest_Clang 19)
set(oldest_AppleClang 17)
if(CMAKE_CROSSCOMPILING)
    set(oldest_GNU 15)
endif()
set(oldest ${oldest_${CMAKE_C_COMPILER_ID}})
if(NOT oldest OR CMAKE_C_COMPILER_VERSION VERSION_LESS oldest)
    message(FATAL_ERROR "Quarterview needs GCC 16, Clang 19 (or clang-cl) or Apple Clang 17, or later, "
        "and ${CMAKE_C_COMPILER} is ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. Name another "
        "in the variable CC, and remove ${CMAKE_BINARY_DIR}.")
endif()

# Gives a target the language level, warnings and floating-point rules that all our code shares.
function(qv_compile_options target)
    target_compile_features(${target} PRIVATE c_std_23)
    # SDL's headers otherwise pull in every x86 intrinsic, which triples a file's compile time.
    target_compile_definitions(${target} PRIVATE SDL_DISABLE_IMMINTRIN_H)
    if(MSVC) # clang-cl
        target_compile_options(${target} PRIVATE /W3 /utf-8 /clang:-ffp-contract=off)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
        return()
    endif()
    # CMake leaves out a flag that is the compiler's default, but clang-tidy and clangd need it.
    target_compile_options(${target} PRIVATE -std=gnu23)
    # Fused multiply-add would make results differ between processors.
    target_compile_options(${target} PRIVATE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wmissing-prototypes
        -Wvla -Wundef -Wformat=2 -Wno-missing-field-initializers
        $<$<BOOL:${QV_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_C_COMPILER_ID MATCHES Clang)
        # The public headers name their integer constants with enumerations.
        target_compile_options(${target} PRIVATE -Wno-enum-enum-conversion -Wno-enum-float-conversion)
    endif()
    if(MINGW)
        # Its isnan and isfinite narrow their argument, in branches that are never taken.
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
endfunction()
