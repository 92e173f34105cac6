# shellcheck shell=sh
# Finds the sources that name an address where Salt no longer publishes.

# Prints "FILE<TAB>NUMBER<TAB>TEXT" for each line of such a source: one line of a .list, a stanza of the others.
# shellcheck disable=SC2016 # awk's own fields
retired_lines() {
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources \
        /etc/yum.repos.d/*.repo /etc/zypp/repos.d/*.repo; do
        [ -f "$file" ] && set -- "$@" "$file"
    done
    [ $# = 0 ] || awk '
        function flush() { if (retired && !off) printf "%s", lines; lines = ""; retired = off = 0 }
        FNR == 1 || FILENAME ~ /list$/ || (FILENAME ~ /repo$/ ? /^\[/ : !NF) { flush() }
        !NF || /^[ \t]*#/ { next }
        { lines = lines FILENAME "\t" FNR "\t" $0 "\n" }
        /[\/.]repo\.salt(project\.io|stack\.com)/ && !/^gpgkey/ { retired = 1 }
        tolower($0) ~ /^enabled[ \t]*[:=][ \t]*(0|no|false)/ { off = 1 }
        END { flush() }' "$@"
}

probe_retired() {
    lines=$(retired_lines)
    [ -z "$lines" ] || printf '%s\n' "$lines" | hide_credentials | grep -vi "${TAB}[a-z_]*password" | emit_lines retired
}
