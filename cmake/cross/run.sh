#!/usr/bin/env bash
# ./dev cross [windows] [macos] [arm]: builds for other systems on Debian, and runs what can be run.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/cross/debian.sh
. cmake/cross/debian.sh
jobs=$(getconf _NPROCESSORS_ONLN)
tools=$cache/tools
replay=$PWD/build/release/whole_game.replay

configure() { cmake --preset "$@" --log-level=WARNING >/dev/null; }

# replayed_hash COMMAND...: plays the recorded demo with that qv, and prints its last state's hash.
replayed_hash() {
    rm -f "$replay.json"
    "$@" run game/demo --headless --replay "$replay" --state "$replay.json"
    grep -o '"hash": "[0-9a-f]*"' "$replay.json"
}

record_on_linux() {
    [ -z "${linux_hash:-}" ] || return 0
    ./dev build
    build/release/qv test game/demo whole_game --record "$replay"
    linux_hash=$(replayed_hash build/release/qv)
}

# compare_replay SYSTEM COMMAND...
compare_replay() {
    local hash
    record_on_linux
    hash=$(replayed_hash "${@:2}")
    echo "The demo's replay ends with $linux_hash on Linux and $hash on $1."
    [ "$hash" = "$linux_hash" ]
}

# Windows aligns the stack to 16 bytes, so an aligned move of a wider register can fault there. Wine
# may hide that.
check_wide_moves() {
    local code
    code=$("$tools/bin/x86_64-w64-mingw32-objdump" --disassemble build/windows/engine/*.a)
    grep -q 'vmovdqu.*%ymm' <<<"$code"
    if grep -E 'vmov(ap[sd]|dqa(32|64)?) .*(%[yz]mm.*\(|\(.*%[yz]mm)' <<<"$code"; then
        echo "Those aligned moves of wide registers can crash on Windows." >&2
        return 1
    fi
}

windows() {
    cmake/cross/windows-libraries.sh
    configure windows -DQV_WARNINGS_AS_ERRORS=ON
    cmake --build build/windows
    check_wide_moves
    cpack --config build/windows/CPackConfig.cmake
    record_on_linux
    # A Windows of its own, whose user has Hangul and a space in their name. Mono and Gecko, which
    # Wine would offer to download, are switched off.
    export WINEPREFIX=$cache/wine WINEDEBUG=-all USER="홍 길동" LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy \
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" QV_TEST_NATIVE_MAX=1
    xvfb-run -a -s "-screen 0 1280x800x24 -noreset" tests/ship/under-wine.sh
    compare_replay Windows wine build/windows/qv.exe
}

macos() {
    cmake/cross/windows-libraries.sh # for their headers
    local processor
    "$tools/bin/actionlint"
    for processor in aarch64 x86_64; do
        configure debug -B "build/macos-$processor" --toolchain cmake/toolchains/macos.cmake \
            -DCMAKE_SYSTEM_PROCESSOR="$processor" -DCMAKE_C_FLAGS_DEBUG=-g0
        cmake --build "build/macos-$processor" -- -k 0
    done
}

arm() {
    cmake/cross/arm-libraries.sh
    configure arm
    local simulation='^(base|pixel|world|script)_' suites
    suites=$(ctest --test-dir build/arm --show-only -R "$simulation" | sed -n 's/.*Test *#.*: //p')
    # shellcheck disable=SC2086 # a list
    cmake --build build/arm --target qv $suites
    CK_TIMEOUT_MULTIPLIER=10 ctest --test-dir build/arm -R "$simulation" -j "$jobs" --output-on-failure
    compare_replay ARM qemu-aarch64 -L "$cache/arm" build/arm/qv
}

[ $# -gt 0 ] || set -- windows macos arm
for system in "$@"; do
    [[ $system =~ ^(windows|macos|arm)$ ]] ||
        { echo "usage: ./dev cross [windows] [macos] [arm]" >&2 && exit 2; }
done
command -v apt-get >/dev/null || { echo "./dev cross runs on Debian." >&2 && exit 1; }
command -v micromamba >/dev/null || { echo "./dev cross needs micromamba." >&2 && exit 1; }
cmake/install-packages.sh build test neon cross package
# Debian's own cross compilers are too old for C23.
[ -x "$tools/bin/zig" ] || micromamba create --quiet --yes --prefix "$tools" --channel conda-forge \
    {gcc,gxx}_impl_{win-64,linux-aarch64} zig actionlint
for system in "$@"; do
    ("$system")
    echo "Passed: $system"
done
