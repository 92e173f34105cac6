# shellcheck shell=sh
# Reads the few settings of Salt's that Saltlift needs, without Python.

# Sets SETTINGS, from a main file and its .d folder: "key<TAB>value" for the few that matter, a line for each item of a
# list. A later file overrides an earlier one, as in Salt. Of schedules and reactors only names leave the host, since
# their arguments can be secrets.
find_settings() {
    main=$1
    shift
    for file in "$main" "$main".d/*.conf; do
        [ -f "$file" ] && set -- "$@" "$file"
    done
    SETTINGS=$(awk '
        function clean(text) { gsub(/^[ \t"\047-]+|[ \t"\047:]+$/, "", text); return text }
        function add(text) { if (text != "") value[key] = value[key] key "\t" text "\n" }
        { sub(/\r$/, ""); sub(/(^|[ \t])#.*/, "") }
        !NF { next }
        /^[^ \t-]/ {
            key = $0; sub(/:.*/, "", key); key = clean(key); depth = 0
            if (key !~ /^(id|master|syndic_master|user|interface|pki_dir|cluster_id|cluster_pki_dir|gpg_keydir|cachedir|minimum_auth_version|order_masters|startup_states|schedule|reactor)$/) key = ""
            if (key == "" || key == "schedule" || key == "reactor") next
            value[key] = ""
            text = $0; sub(/^[^:]*:/, "", text); gsub(/^[ \t]*\[|\][ \t]*$/, "", text)
            count = split(text, item, ",")
            for (i = 1; i <= count; i++) add(clean(item[i]))
            next
        }
        key == "schedule" {
            match($0, /^[ \t]*/)
            if (!depth) depth = RLENGTH
            if (RLENGTH == depth) { job = $1; sub(/:.*/, "", job) }
            if (match($0, /function:[ \t"\047]*(state|pkg|cmd)\.[a-z_]+/)) add(clean(job) " (" clean(substr($0, RSTART + 9, RLENGTH - 9)) ")")
            next
        }
        key == "reactor" { if (/:[ \t]*$/) add(clean($0)); next }
        key != "" { add(clean($0)) }
        END { for (key in value) printf "%s", value[key] }' "$@" </dev/null)
}

# Sets SETTING to the values of the key $1 among SETTINGS, a line each.
find_setting() {
    SETTING=
    each_line "$SETTINGS" take_setting "$1"
}

take_setting() {
    case $2 in "$1$TAB"*) SETTING=${SETTING:+$SETTING$NL}${2#*"$TAB"} ;; esac
}
