#!/usr/bin/env bash
# The Windows build's tests, then what a player and a game maker would do with its zip.
# ./dev cross runs this from the checkout, with a display and a Wine prefix of its own.
set -euo pipefail
checkout=$PWD
trap 'wineserver --kill' EXIT
mkdir -p "$WINEPREFIX"
wineserver --persistent
wineboot --init 2>/dev/null
# Windows comes with a font for Hangul, and Wine does not.
cp /usr/share/fonts/truetype/nanum/NanumGothic.ttf "$WINEPREFIX/drive_c/windows/Fonts"

run_suites() {
    ctest --test-dir "$checkout/build/windows" -j "$(getconf _NPROCESSORS_ONLN)" --output-on-failure
}

play_from_the_zip() {
    unzip -q "$checkout"/build/windows/packages/quarterview-*.zip
    mv quarterview-* "쿼터 뷰"
    wine "쿼터 뷰/bin/qv.exe" new "내 게임" --template isometric
    for driver in direct3d direct3d11; do
        SDL_RENDER_DRIVER=$driver wine "쿼터 뷰/bin/qv.exe" --renderer hardware --scene village \
            --ticks 30 --screenshot "화면 $driver.png" 2>messages.txt
        [ -s "화면 $driver.png" ]
        if grep "software renderer" messages.txt; then return 1; fi
    done
    wine "쿼터 뷰/bin/qv.exe" pack "내 게임" --out "윈도우에서 묶음"
    wine "윈도우에서 묶음"/*.exe --headless --ticks 30
}

pack_from_linux() {
    mkdir "저장 시험"
    cat >"저장 시험/game.yaml" <<'YAML'
format: 1
title: 등불 섬
scenes: {only: {on: {start: "saves.write()"}}}
YAML
    "$checkout/build/release/qv" pack "저장 시험" --out "묶음 폴더" --target windows --from "쿼터 뷰"
    file "묶음 폴더/등불 섬.exe" | grep -F '(GUI)'
    [ -s "묶음 폴더/licences/libsdl2.txt" ]
    local saves="$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/Quarterview"
    rm -rf "$saves"
    wine "묶음 폴더/등불 섬.exe" --ticks 10
    ls "$saves/등불 섬 "*/slot-main.json
}

see_the_message_box() {
    echo "half of a download" >"묶음 폴더/patch.zip"
    cp "묶음 폴더/등불 섬.exe" "묶음 폴더/broken.exe"
    timeout 60 wine "묶음 폴더/broken.exe" 2>messages.txt &
    local player=$! status=0 box
    box=$(timeout 60 xdotool search --sync --onlyvisible --name '^broken\.exe$')
    sleep 1
    xdotool windowfocus --sync "$box" key Return
    wait "$player" || status=$?
    [ "$status" = 1 ]
    grep "patch.zip: cannot be opened" messages.txt
}

work=$checkout/build/windows/scratch/under_wine
rm -rf "$work" && mkdir -p "$work" && cd "$work"
[ $# -gt 0 ] || set -- run_suites play_from_the_zip pack_from_linux see_the_message_box
for step in "$@"; do
    echo "Under Wine: $step"
    "$step"
done
