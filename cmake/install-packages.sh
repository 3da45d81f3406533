#!/usr/bin/env bash
# Installs whichever packages of the named groups in packages.txt are missing.
set -euo pipefail

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

prefix=""
if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
    column=5 prefix="$MINGW_PACKAGE_PREFIX-"
    installed() { pacman -Q "$1"; }
    install() { pacman -S --needed --noconfirm "$@"; }
elif command -v apt-get >/dev/null; then
    column=2
    installed() { [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$1" | sort -u)" = installed ]; }
    install() {
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
    }
elif command -v dnf >/dev/null; then
    column=3
    installed() { rpm -q --whatprovides "$1"; }
    install() { as_root dnf install -y "$@"; }
elif command -v pacman >/dev/null; then
    column=4
    installed() { pacman -T "$1"; }
    install() { as_root pacman -S --needed --noconfirm "$@"; }
elif command -v brew >/dev/null; then
    column=6
    installed() { brew list --versions "$1"; }
    install() { brew install "$@"; }
else
    echo "No apt, dnf, pacman or Homebrew here: install what cmake/packages.txt lists." >&2
    exit 0
fi

missing=()
while read -r package; do
    installed "$prefix$package" >/dev/null 2>&1 || missing+=("$prefix$package")
done < <(awk -v groups=" $* " -v column="$column" \
    'index(groups, " " $1 " ") && $column != "-" { print $column }' "$(dirname "$0")/packages.txt")

if [ ${#missing[@]} -gt 0 ]; then
    echo "Installing: ${missing[*]}"
    install "${missing[@]}"
fi
