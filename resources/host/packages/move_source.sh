# shellcheck shell=sh
# The step that replaces Salt's retired repository. Each change is first recorded with its undo, so that a failure, or a
# loss of power, leaves the sources as they were.

# step_move_source ADDRESS SUITE KEY_ADDRESS FINGERPRINT MAJOR_VERSION
step_move_source() {
    need_scratch
    retire_sources || return
    if has_source_at "$1"; then
        echo "The host has a source at $1 already."
    else
        fetch_key "$3" "$SCRATCH/key" && check_key "$3" "$4" && pm add_source "$@" || return
    fi
    if pm refresh | hide_credentials | grep -iF -e "${1%/}" -e salt-current || ! pm offers | grep -q "^$MARK${TAB}offered"; then
        echo "The new source gives no list of Salt, so the sources are put back. Check its address, and that its key is $4."
        return 1
    fi
    rm -rf "$STATE/undo/job.d"
}

# apt refuses all sources if two name one address with different keys.
has_source_at() {
    [ "$PM" = apt ] && apt-get update --print-uris 2>/dev/null | grep -qF "'${1%/}/"
}

# The offset and the length of the body of each main key among the OpenPGP packets in standard input.
main_keys_in() {
    od -An -v -tu1 | awk '
        { for (i = 1; i <= NF; i++) byte[size++] = $i }
        function number(count, value) { for (value = 0; count > 0; count--) value = value * 256 + byte[at++]; return value }
        END {
            for (at = 0; at < size; at += body) {
                first = number(1)
                if (first < 128) { print "damaged"; exit }
                if (first < 192) {
                    tag = int((first - 128) / 4); body = number(2 ^ (first % 4))
                } else {
                    tag = first - 192; body = number(1)
                    if (body == 255) body = number(4); else if (body >= 224) { print "damaged"; exit } else if (body >= 192) body = (body - 191) * 256 + number(1) - 64
                }
                if (tag == 5 || tag == 6) print at, body
            }
        }'
}

# check_key ADDRESS FINGERPRINT: $SCRATCH/key must hold that key and no other. Leaves it without its armour in
# $SCRATCH/key.pgp. Most hosts have no gpg.
check_key() {
    if grep -qa 'BEGIN PGP' "$SCRATCH/key"; then
        tr -d '\r' <"$SCRATCH/key" | grep -E '^[A-Za-z0-9+/]+=*$' | base64 -d
    else
        cat "$SCRATCH/key"
    fi >"$SCRATCH/key.pgp" 2>/dev/null
    # shellcheck disable=SC2094 # both only read it
    found=$(main_keys_in <"$SCRATCH/key.pgp" | while read -r offset length; do
        [ -n "$length" ] || { echo 'of no key' && break; }
        # shellcheck disable=SC2059 # the format is made of numbers
        { printf "\\231\\$(printf %o $((length / 256)))\\$(printf %o $((length % 256)))" && tail -c +$((offset + 1)) "$SCRATCH/key.pgp" | head -c "$length"; } |
            sha1sum | cut -c-40 | tr a-f A-F
    done | xargs)
    [ "$found" = "$2" ] || { echo "The key at $1 has the fingerprint ${found:-of no key}, not $2, so the sources are put back." && return 1; }
}

fetch_key() {
    if [ -x /usr/lib/apt/apt-helper ] && [ "$PM" = apt ]; then
        /usr/lib/apt/apt-helper -q -o APT::Sandbox::User=root download-file "$(echo "$1" | sed 's/^file:/copy:/')" "$2"
    else
        # curl may be missing.
        find_salt_python minion
        "$PYTHON" -c 'import sys, urllib.request as web; sys.stdout.buffer.write(web.urlopen(sys.argv[1], timeout=120).read())' "$1" >"$2"
    fi
}

# keep_file PATH: records how to put it back, or that there was none.
keep_file() {
    kept=$JOB/sources/$(printf %s "$1" | cksum | tr ' ' -)
    mkdir -p "$JOB/sources" "${1%/*}" && printf %s "$1" >"$kept.path" || return
    [ ! -e "$1" ] || cp -p "$1" "$kept" || return
    sync "$kept"* && setting_record job "if [ -e $kept ]; then cp -p $kept \"\$(cat $kept.path)\"; else rm -f \"\$(cat $kept.path)\"; fi"
}

retire_sources() {
    retired_lines >"$SCRATCH/retired"
    cut -f1 "$SCRATCH/retired" | uniq | while IFS= read -r file; do
        keep_file "$file" || exit
        FILE=$file awk -F'\t' '$1 == ENVIRON["FILE"] { print $2 "s/^/# /" }' "$SCRATCH/retired" |
            sed -i --follow-symlinks -f - "$file" || exit
    done
}

# put_file PATH: from standard input.
put_file() {
    keep_file "$1" </dev/null && write_durably "$1"
}

# Uses the repository names of Salt's install guide, so that the guide's file can later replace this one or exist beside it.
apt_add_source() {
    key=/etc/apt/keyrings/salt-archive-keyring.pgp sources=/etc/apt/sources.list.d/salt.sources
    {
        [ ! -s "$sources" ] || { cat "$sources" && printf '\n\n'; }
        printf 'Types: deb\nURIs: %s\nSigned-By: %s\nSuites: %s\n' "$1" "$key" "${2%% *}"
        [ "${2#* }" = "$2" ] || echo "Components: ${2#* }"
    } >"$SCRATCH/sources"
    put_file "$key" <"$SCRATCH/key.pgp" && put_file "$sources" <"$SCRATCH/sources" || return
    [ -n "$(apt_probe_pins)" ] ||
        printf 'Package: salt-*\nPin: version %s.*\nPin-Priority: 900\n' "$5" | put_file /etc/apt/preferences.d/salt-current
}

rpm_add_source() {
    key=/etc/pki/rpm-gpg/salt-current.asc
    imported=gpg-pubkey-$(echo "$4" | cut -c33- | tr A-F a-f)
    rpm -q --quiet "$imported" || setting_record job "! rpm -q --quiet $imported || rpm -e $imported" || return
    put_file "$key" <"$SCRATCH/key" && rpm --import "$key" || return
    [ "$PM" = dnf ] && folder=/etc/yum.repos.d || folder=/etc/zypp/repos.d
    {
        printf '[salt-current]\nname=Salt\nbaseurl=%s\nenabled=1\ngpgkey=file://%s\n' "$1" "$key"
        if [ "$PM" = dnf ]; then
            printf 'gpgcheck=1\nexclude=%s\n' "$(seq -f 'salt*-%g*' $(($5 + 1)) $(($5 + 5)) | xargs)"
        else
            printf 'repo_gpgcheck=0\npkg_gpgcheck=1\n'
        fi
    } | put_file "$folder/salt-current.repo"
}
