# shellcheck shell=bash
# Sourced. Fetches from Debian into the user's cache, and leaves the system's own apt state alone.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/quarterview/cross

# debian ARGUMENTS...: apt-get, with source packages, for an arm64 system that has nothing installed.
debian() {
    local state=$cache/apt
    local options=(-qq -o "Dir::State=$state" -o "Dir::State::status=$state/status"
        -o "Dir::Cache=$state/cache" -o "Dir::Etc::SourceList=$state/sources.list"
        -o Dir::Etc::SourceParts=- -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o "APT::Sandbox::User=$(id -un)")
    if [ -z "${debian_updated:-}" ]; then
        mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
        : >"$state/status"
        # shellcheck disable=SC2016 # apt expands these
        apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Created-By: Packages' 'Origin: Debian' | sort -u |
            sed 's/.*/deb &\ndeb-src &/' >"$state/sources.list"
        apt-get "${options[@]}" update
        debian_updated=1
    fi
    apt-get "${options[@]}" "$@"
}
