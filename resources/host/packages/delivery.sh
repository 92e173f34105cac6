# shellcheck shell=sh
# Takes files from the operator's machine, a piece at a time. Each is named by its SHA-256.

# delivered SHA256...: says how much of each is here.
delivered() {
    for digest; do
        file=$STATE/archives/delivered/$digest
        if [ -e "$file" ]; then
            emit whole "$digest"
        else
            emit part "$digest" "$(stat -c %s "$file.part" 2>/dev/null || echo 0)"
        fi
    done
}

# take_piece SHA256 OFFSET SIZE BASE64. A piece that arrives twice, or out of turn, is dropped.
take_piece() {
    file=$STATE/archives/delivered/$1
    need_state && mkdir -p "${file%/*}" && : >>"$file.part"
    if [ "$(stat -c %s "$file.part")" = "$2" ]; then
        { printf %s "$4" | base64 -d >>"$file.part"; } 2>&1 | emit_lines error
    fi
    if [ "$(stat -c %s "$file.part")" -ge "$3" ]; then
        [ "$(sha256sum <"$file.part" | cut -d' ' -f1)" != "$1" ] || mv "$file.part" "$file"
        [ -e "$file" ] || emit damaged
        rm -f "$file.part"
    fi
    delivered "$1"
}

# serve_files SECONDS SHA256..., on a master: for that long, or until the run ends, its file server has these delivered files.
serve_files() {
    require_systemd || return
    find_salt_python master
    place=$("$PYTHON" -B -c "$(file_root_py)" /etc/salt/master 2>/dev/null | tail -n 1)
    [ -n "$place" ] || { emit no-root && return; }
    folder=${place#* }/saltlift-packages
    deadline=$(($(date +%s) + $1))
    shift
    {
        [ -d "$folder" ] && undo_it= || undo_it="rm -rf '$(printf %s "$folder" | sed "s/'/'\\\\''/g")'"
        setting_record packages "$undo_it" "$deadline" && (umask 022 && mkdir -p "$folder") || exit
        for digest; do
            [ -e "$folder/$digest" ] || { install -m 644 "$STATE/archives/delivered/$digest" "$folder/.part" && mv "$folder/.part" "$folder/$digest"; } || exit
        done
        emit serving "${place%% *}"
    } 2>&1 | sed "/^$MARK/!s/^/$MARK${TAB}error$TAB/"
}

stop_serving() {
    setting_restore packages >/dev/null 2>&1
    drop_archives
}

# fetch_served ENVIRONMENT SHA256, on a minion.
fetch_served() {
    find_package_manager
    file=$STATE/archives/delivered/$2
    need_state && mkdir -p "${file%/*}" && exec 5>>"$STATE/fetch.lock" && flock 5 || return
    if [ ! -e "$file" ]; then
        said=$("$SALT_CALL" cp.get_file "salt://saltlift-packages/$2" "$file.part" "saltenv=$1" 2>&1 5>&-)
        if [ ! -s "$file.part" ]; then
            emit_text error "$(printf '%s\n' "$said" | causes_in text "$SALT_CALL cp.list_master prefix=saltlift-packages" 1)"
            emit error "The minion got no file."
        elif [ "$(sha256sum <"$file.part" | cut -d' ' -f1)" = "$2" ]; then
            mv "$file.part" "$file"
        else
            emit damaged
        fi
        rm -f "$file.part"
    fi
    delivered "$2"
}
