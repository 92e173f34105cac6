# shellcheck shell=sh
# The step that replaces Salt's retired repository. Each change is first recorded with its undo, so that a failure, or a
# loss of power, leaves the sources as they were.

# step_move_source ADDRESS SUITE KEY_ADDRESS FINGERPRINT MAJOR_VERSION
step_move_source() {
    need_scratch
    fetch_key "$3" "$SCRATCH/key" && retire_sources && pm add_source "$@" || return
    if pm refresh | hide_credentials | grep -iF -e "${1%/}" -e salt-current || ! pm offers | grep -q "^$MARK${TAB}offered"; then
        echo "The new source gives no list of Salt, so the sources are put back. Check its address, and that its key is $4."
        return 1
    fi
    rm -rf "$STATE/undo/job.d"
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

# apt takes no signature but by the key that is named, whatever else its file holds.
apt_add_source() {
    grep -q 'BEGIN PGP' "$SCRATCH/key" && key=/etc/apt/keyrings/salt-current.asc || key=/etc/apt/keyrings/salt-current.gpg
    put_file "$key" <"$SCRATCH/key" &&
        echo "deb [signed-by=$key,$4] $1 $2" | put_file /etc/apt/sources.list.d/salt-current.list || return
    [ -n "$(apt_probe_pins)" ] ||
        printf 'Package: salt-*\nPin: version %s.*\nPin-Priority: 900\n' "$5" | put_file /etc/apt/preferences.d/salt-current
}

rpm_add_source() {
    found=$(gpg --homedir "$SCRATCH" --batch --with-colons --with-fingerprint "$SCRATCH/key" 2>/dev/null |
        awk -F: '$1 == "pub" { main = 1 } $1 == "fpr" && main { print $10; main = 0 }' | xargs)
    [ "$found" = "$4" ] || { echo "The key at $3 has the fingerprint ${found:-of no key}, not $4." && return 1; }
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
