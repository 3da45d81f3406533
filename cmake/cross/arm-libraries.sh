#!/usr/bin/env bash
# Unpacks Debian's arm64 builds of what the engine and its tests link, as a root to build against.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=cmake/cross/debian.sh
. "$here/debian.sh"
root=$cache/arm

wanted="check $(awk '$1 == "build" && $2 ~ /-dev$/ { print $2 }' "$here/../packages.txt" | xargs)"
[ "$(cat "$root/unpacked" 2>/dev/null)" != "$wanted" ] || exit 0
echo "Unpacking the libraries for ARM"
rm -rf "$root" && mkdir -p "$root/usr/lib" && ln -s usr/lib "$root/lib"
debian clean
# shellcheck disable=SC2086 # a list
debian install --download-only --no-install-recommends --yes $wanted
for package in "$cache"/apt/cache/archives/{lib,zlib,check,linux-libc}*.deb; do
    # Compilers and GL drivers are most of the bulk, and nothing links them.
    case $package in */libllvm* | */libgl1-mesa-dri* | */libz3* | */libperl*) continue ;; esac
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$root"
done
debian clean
# Some of these name absolute paths, so pkg-config finds the libraries instead.
rm -rf "$root/usr/lib/aarch64-linux-gnu/cmake"
# An absolute link would lead to this machine's own files.
find "$root" -type l -lname '/*' | while read -r link; do
    ln -sfn "$root$(readlink "$link")" "$link"
done
echo "$wanted" >"$root/unpacked"
