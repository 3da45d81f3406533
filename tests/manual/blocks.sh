# shellcheck shell=bash
# Sourced. Reads the fenced blocks of a page of the manual.

# count_blocks PAGE LANGUAGE
count_blocks() { grep -c -x "\`\`\`$2" "$1" || true; }

# block PAGE LANGUAGE NUMBER: prints that one, counting from 1.
block() {
    awk -v fence="\`\`\`$2" -v wanted="$3" '
        inside && /^```/ { exit }
        inside { print }
        $0 == fence && ++seen == wanted { inside = 1 }
        END { exit !inside }' "$1"
}
