#!/usr/bin/env bash
# ./dev manual: runs the manual's sh blocks as they are written, for a user with an empty home.
# The tutorial's go with its edits, so manual_snippets runs those.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tests/manual/blocks.sh
. tests/manual/blocks.sh
checkout=$PWD
work=$checkout/build/manual
maker=$work/maker

# What the blocks that speak of my_game expect to find. ./dev cross packs from the real Windows zip.
prepare_maker() {
    mkdir -p "$maker/quarterview-windows/player"
    echo MZ >"$maker/quarterview-windows/player/qv-player.exe"
    cp -R game/templates/shooter "$maker/my_game"
    cp tests/ship/outside/plays.c "$maker/main.c"
}

# Changes nothing on this machine: apt only works out what it would install.
sudo() {
    [ "$1" = apt ]
    apt-get --simulate "${@:2}"
}

run_block() {
    local folder=$checkout
    [[ $1 != *my_game* ]] || folder=$maker
    # CI has these as steps of their own.
    local commands
    commands=$(awk '{ sub(/ +#.*/, "") } 1' <<<"$1" | { grep -v -x -F -f .ci/run || true; })
    (cd "$folder" && eval "$commands")
}

play_from_the_deb() {
    dpkg-deb --extract build/release/packages/quarterview_*.deb "$work/deb"
    rm "$QV_SCREENSHOT"
    "$work/deb/usr/bin/qv"
    [ -s "$QV_SCREENSHOT" ]
}

rm -rf "$work" && mkdir -p "$work"
prepare_maker
# Windows close by themselves, and a build with no preset is quick because it is not optimised.
export HOME=$work/home PATH=$work/home/.local/bin:$PATH QV_SAVES=$work/saves \
    PKG_CONFIG_PATH=$work/home/.local/lib/pkgconfig QV_SCREENSHOT=$work/window.png \
    SDL_AUDIODRIVER=dummy CMAKE_BUILD_TYPE=None
for page in README.md docs/*.md; do
    [ "$page" != docs/tutorial.md ] || continue
    for ((number = 1; number <= $(count_blocks "$page" sh); number++)); do
        echo "== $page, block $number"
        run_block "$(block "$page" sh "$number")"
    done
done
play_from_the_deb
echo "Every command in the manual has run."
