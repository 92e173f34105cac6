# shellcheck shell=sh
# Edits one line of a file that pins Salt's version, for real or on a copy.

# replace_line FILE NUMBER BEFORE AFTER
replace_line() {
    current=$(sed -n "$2{p;q;}" "$1")
    [ "$current" = "$4" ] && return
    if [ "$current" != "$3" ]; then
        echo "Line $2 of $1 has changed since the plan was made."
        return 1
    fi
    real=$(readlink -f "$1")
    # A name with a leading dot and a trailing tilde is ignored by every package manager.
    copy=${real%/*}/.${real##*/}~
    cp -p "$real" "$copy" && AFTER=$4 awk -v number="$2" '{ print (NR == number ? ENVIRON["AFTER"] : $0) }' "$real" >"$copy" &&
        mv "$copy" "$real"
}

step_edit_pin() {
    [ -z "$SCRATCH" ] || find "$SCRATCH" -name '*.tried~' -delete
    replace_line "$@"
}

step_try_pin() {
    need_scratch
    folder=${1%/*}
    [ -d "$SCRATCH$folder" ] || mkdir -p "$SCRATCH$folder"
    for file in "$folder"/*; do
        [ -f "$file" ] && [ ! -e "$SCRATCH$file" ] && cp -L "$file" "$SCRATCH$file"
    done
    : >"$SCRATCH$1.tried~"
    replace_line "$SCRATCH$1" "$2" "$3" "$4"
}

# Prints the path to read in place of a file or folder: its copy if a pin in it is being tried.
tried_path() {
    if [ -n "$SCRATCH" ] && { [ -e "$SCRATCH$1.tried~" ] || ls "$SCRATCH$1"/*.tried~ >/dev/null 2>&1; }; then
        echo "$SCRATCH$1"
    else
        echo "$1"
    fi
}

# simulate NAME=VERSION..., after any calls of step_try_pin.
simulate() {
    require_systemd || return
    find_package_manager
    use_host_environment
    emit_records "$(pm simulate "$@" | hide_credentials)"
}

# simulate_extras PACKAGE..., for --also-install.
simulate_extras() {
    find_package_manager
    use_host_environment
    emit_records "$(pm simulate_extras "$@" | hide_credentials)"
}

# A checksum of the names of the SLS files in the last highstate. In Salt's cache of it, each follows the key __sls__.
last_states() {
    [ -s "$MINION_CACHE/highstate.cache.p" ] || return 0
    emit states "$(tr -cs 'A-Za-z0-9_./-' '\n' <"$MINION_CACHE/highstate.cache.p" |
        awk 'last == "__sls__" { print } { last = $0 }' | sort -u | cksum)"
}
