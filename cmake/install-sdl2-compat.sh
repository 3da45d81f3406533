#!/usr/bin/env bash
# Fetches conda-forge's sdl2 into the user's cache, where the tests find it. It is sdl2-compat, which
# Homebrew and newer Linux systems ship, and it has the native MAX blend mode that Debian 12's lacks.
set -euo pipefail

folder=${XDG_CACHE_HOME:-$HOME/.cache}/quarterview/sdl2-compat
if [ "$(uname)" != Linux ] || [ -e "$folder/lib/libSDL2-2.0.so.0" ]; then
    exit 0
fi
if ! command -v micromamba >/dev/null; then
    echo "No micromamba here, so the tests run on the system's SDL alone." >&2
    exit 0
fi
echo "Installing: sdl2-compat, in $folder"
micromamba create --quiet --yes --prefix "$folder" --channel conda-forge sdl2
