#!/usr/bin/env bash
# usage: check.sh install|find_package|pkg_config|fetch_content BUILD_FOLDER
set -euxo pipefail
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../../.." && pwd)
# shellcheck source=tests/manual/blocks.sh
. "$checkout/tests/manual/blocks.sh"
manual=$checkout/docs/installing.md
build=$2
work=$build/scratch/outside_$1
tree=$build/scratch/outside_install/moved
rm -rf "$work" && mkdir -p "$work" && cd "$work"

run_programs() {
    ./my_game "$here" --headless --ticks 2 --state state.json
    grep '"answer": 42' state.json
    [ "$(./draws)" = "255 0 255" ]
}

# Someone else's project, around the lines of the manual that come on standard input.
build_with_cmake() {
    [ "$(count_blocks "$manual" cmake)" = 2 ]
    mkdir project
    cp "$here/plays.c" project/main.c
    cp "$here/draws.c" project
    cat >project/CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 4.4)
project(Outside C)
set(CMAKE_C_STANDARD 23)
$(cat)
add_executable(draws draws.c)
target_link_libraries(draws PRIVATE Quarterview::core)
CMAKE
    cmake -G Ninja -S project -B . "$@"
    cmake --build .
    run_programs
}

case $1 in
install)
    cmake --install "$build" --prefix "$work/first" >/dev/null
    mv first moved
    if grep -rIF -e "$work/first" -e "$checkout" moved; then exit 1; fi
    # Each of these has the installed copy to itself, whatever is in the checkout.
    echo "title: Installed" >moved/share/quarterview/templates/shooter/mark.yaml
    moved/bin/qv new mine --template shooter
    [ -e mine/mark.yaml ]
    moved/bin/qv --headless --ticks 2
    moved/bin/qv pack mine --out packed
    nm -g moved/lib*/libquarterview*.a | awk 'NF == 3 { print $3 }' >exported.txt
    grep -q qv_app_main exported.txt
    if grep -v '^_\?qv_' exported.txt; then exit 1; fi
    ;;
find_package) block "$manual" cmake 1 | build_with_cmake -DCMAKE_PREFIX_PATH="$tree" ;;
pkg_config)
    PKG_CONFIG_PATH=$(echo "$tree"/lib*/pkgconfig):${PKG_CONFIG_PATH:-}
    export PKG_CONFIG_PATH=$PKG_CONFIG_PATH:/opt/homebrew/opt/lua@5.4/lib/pkgconfig
    # shellcheck disable=SC2046 # lists of flags
    {
        "$CC" -std=c23 "$here/plays.c" -o my_game $(pkg-config --cflags --libs quarterview)
        "$CC" -std=c23 "$here/draws.c" -o draws $(pkg-config --cflags --libs quarterview-core)
    }
    run_programs
    ;;
fetch_content)
    # A repository of the files as they are now, committed or not. It has no tests to build.
    mkdir -p repository/game
    cp -R "$checkout"/{CMakeLists.txt,LICENSE,cmake,engine} repository
    cp -R "$checkout"/game/{qv,player} repository/game
    git -C repository init --quiet --initial-branch main
    git -C repository add .
    git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m Copy
    lines=$(block "$manual" cmake 2 && block "$manual" cmake 1 | tail -n +2)
    build_with_cmake -DBUILD_TESTING=ON <<<"${lines/\/path\/to\/quarterview/$work/repository}"
    ;;
esac
