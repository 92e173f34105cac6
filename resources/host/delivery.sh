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
