# Gives a target the language level, warnings and floating-point rules that all our code shares.
function(qv_compile_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    # SDL's headers otherwise pull in every x86 intrinsic, which triples a file's compile time.
    target_compile_definitions(${target} PRIVATE SDL_DISABLE_IMMINTRIN_H)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
        return()
    endif()
    # Fused multiply-add would make results differ between processors.
    target_compile_options(${target} PRIVATE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
        -Wmissing-prototypes -Wvla -Wundef -Wformat=2 -Wno-missing-field-initializers
        $<$<BOOL:${QV_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
        # Enumerations are how C names its integer constants.
        target_compile_options(${target} PRIVATE -Wno-enum-enum-conversion -Wno-enum-float-conversion)
    endif()
    if(MINGW)
        # Its isnan and isfinite narrow their argument, in branches that are never taken.
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
endfunction()
