# shellcheck shell=sh
# The verbs of apt and dpkg.

apt_lock_holder() {
    fcntl_holder '/var/lib/dpkg/lock*'
}

# Without the option, a repository that cannot be reached is only a warning. Older apt ignores it.
apt_refresh() {
    apt-get -q -o APT::Update::Error-Mode=any -o Acquire::Retries=1 update 2>&1 | grep '^E:\|^W: Failed'
}

apt_installed_at() {
    stat -c %Y "/var/lib/dpkg/info/${SALT_PACKAGES%% *}.list" 2>/dev/null || echo 0
}

# shellcheck disable=SC2016 # dpkg's own variables
apt_probe() {
    emit_records "$(dpkg-query -W -f '${db:Status-Abbrev}\t${binary:Package}\t${Version}\t${Config-Version}\n' |
        awk -F'\t' -v names=" $SALT_PACKAGES " '
            $1 ~ /^.[nc] / { next }
            index(names, " " $2 " ") { print "dpkg\tsalt\t" $0; next }
            $1 !~ /^.i / { print "dpkg\tother\t" $0 }')"
    emit_output installed-at apt_installed_at
    for entry in /var/lib/dpkg/updates/[0-9]*; do
        [ -e "$entry" ] && emit journal-left && break
    done
    for archive in /var/cache/apt/archives/*salt*.deb "$STATE"/archives/*/*salt*.deb; do
        [ -e "$archive" ] && emit archive "${archive##*/}"
    done
    apt_has_lists && emit_text refreshed "$(stat -c %Y /var/lib/apt/lists /var/lib/apt/periodic/update-success-stamp 2>/dev/null)"
    apt_probe_log
    apt_probe_pins
}

apt_has_lists() {
    set -- /var/lib/apt/lists/*Packages*
    [ -e "$1" ]
}

apt_probe_log() {
    for log in /var/log/dpkg.log.1 /var/log/dpkg.log; do
        [ -f "$log" ] && set -- "$@" "$log"
    done
    emit_records "$(awk '
        $3 == "upgrade" && $4 ~ /salt/ { sub(/:.*/, "", $4); kept[++count] = "was\t" $4 "\t" $5 }
        $3 $4 == "statusinstalled" && $5 ~ /salt/ { sub(/:.*/, "", $5); kept[++count] = "logged\t" $5 "\t" $6 }
        END { for (i = (count > 100 ? count - 99 : 1); i <= count; i++) print kept[i] }' "$@" </dev/null)"
}

# Prints nothing where the lists are not in their usual place, since a change to them would go unseen.
apt_offer_sources() {
    apt_has_lists && describe_files /etc/apt /var/lib/apt/lists /var/lib/dpkg/status /var/lib/dpkg/updates /var/lib/dpkg/arch
}

# shellcheck disable=SC2086 # the names are fixed words
apt_offers() {
    emit_records "$(apt_policy $SALT_PACKAGES)"
    # This fetches nothing.
    apt_sources_look_read || each_line "$(apt-get update --print-uris 2>/dev/null)" apt_probe_source
}

# Spares asking apt, which is a fifth of a probe. Any source whose list is not found by the simple rule here, because
# it is missing or its address is unusual, is left to apt.
apt_sources_look_read() {
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
        [ -f "$file" ] && set -- "$@" "$file"
    done
    lists=$(awk '
        function list(address, suite) {
            sub(/^[a-z+]*:(\/\/)?/, "", address); sub(/\/$/, "", address)
            address = address (suite ~ /\/$/ ? "/" : "/dists/") suite (suite ~ /\/$/ ? "" : "/")
            gsub(/\//, "_", address)
            print address
        }
        function stanza(i, j) {
            for (i in addresses) for (j in suites) list(addresses[i], suites[j])
            split("", addresses); split("", suites)
        }
        FNR == 1 || !NF { stanza() }
        /^[ \t]+[^ \t]/ && key ~ /^(uris|suites):/ { print "unusual" }
        /^#/ { next }
        { sub(/#.*/, ""); sub(/ \[[^]]*\] /, " "); key = tolower($1); $1 = $1 }
        key == "deb" || key == "deb-src" { list($2, $3) }
        key ~ /^uris:/ { sub(/^[^:]*:/, ""); split($0, addresses) }
        key ~ /^suites:/ { sub(/^[^:]*:/, ""); split($0, suites) }
        END { stanza() }' "$@" </dev/null)
    case $lists in '' | *repo.saltproject.io* | *repo.saltstack.com*) return 1 ;; esac
    for list in $lists; do
        [ -e "/var/lib/apt/lists/${list}InRelease" ] || [ -e "/var/lib/apt/lists/${list}Release" ] || return 1
    done
}

apt_policy() {
    apt-cache policy "$@" 2>/dev/null | awk '
        /^[^ ]/ { name = $1; sub(/:$/, "", name) }
        $1 == "Candidate:" && $2 != "(none)" { print "candidate\t" name "\t" $2 }
        /^ \*\*\* |^     [^ ]/ { version = ($1 == "***" ? $2 : $1); next }
        /^      / && version != "" && $2 != "/var/lib/dpkg/status" { print "offered\t" name "\t" version; version = "" }'
}

# A source with no list on the host has never been read.
apt_probe_source() {
    address=${1%% *}
    list=${1#* }
    case $address in *InRelease\') ;; *) return ;; esac
    set -- "/var/lib/apt/lists/${list%%InRelease *}"*
    case $address in
    *repo.saltproject.io* | *repo.saltstack.com*) problem='Salt no longer publishes at' ;;
    *) [ ! -e "$1" ] && problem='No package list from' || return ;;
    esac
    printf '%s\n' "$problem $address" | hide_credentials | emit_lines repository-error
}

# For each stanza that pins Salt to a version: its Pin line, then its priority.
apt_probe_pins() {
    for file in /etc/apt/preferences /etc/apt/preferences.d/*; do
        case ${file##*/} in *.pref) ;; *[!A-Za-z0-9_-]*) continue ;; esac
        [ -f "$file" ] && emit_records "$(awk '
            function flush() { if (salt && pin != "" && priority != "") print pin "\n" priority; salt = 0; pin = priority = "" }
            !NF { flush() }
            tolower($0) ~ /^package:(.*[ \t\/*^])?(venv-)?salt([-*]|$)/ && !/formula/ { salt = 1 }
            tolower($0) ~ /^pin:[ \t]*version/ { pin = "pin\t" FILENAME "\t" FNR "\t" $0 }
            tolower($0) ~ /^pin-priority:/ { priority = "pin\t" FILENAME "\t" FNR "\t" $0 }
            END { flush() }' "$file")"
    done
}

apt_quietly() {
    DEBIAN_FRONTEND=noninteractive UCF_FORCE_CONFFOLD=1 APT_LISTCHANGES_FRONTEND=none APT_LISTBUGS_FRONTEND=none \
        NEEDRESTART_SUSPEND=1 "$@"
}

apt_get() {
    [ "$KIND" = upgrade ] || set -- --allow-downgrades "$@"
    apt_quietly apt-get -q -y --no-remove -o "DPkg::Lock::Timeout=${LOCK_SECONDS:-0}" -o Dpkg::Use-Pty=0 \
        -o Dpkg::Options::=--force-confold -o APT::Status-Fd=3 \
        -o "Dir::Etc::Preferences=$(tried_path /etc/apt/preferences)" \
        -o "Dir::Etc::PreferencesParts=$(tried_path /etc/apt/preferences.d)" "$@" 3>&1
}

apt_is_offered() {
    apt_policy "${1%%=*}" | grep -qxF "offered$TAB${1%%=*}$TAB${1#*=}"
}

apt_archive() {
    file=${1%%=*}_$(printf '%s' "${1#*=}" | sed 's/:/%3a/')
    for archive in /var/cache/apt/archives/"$file"_*.deb "$STATE"/archives/*/"$file"_*.deb; do
        [ -e "$archive" ] && echo "$archive" && return
    done
    return 1
}

# Prints each name=version as it is, or as its archive where no repository has it any more.
apt_sources_of() {
    for spec; do
        if apt_is_offered "$spec"; then
            echo "$spec"
        else
            apt_archive "$spec" || echo "$spec"
        fi
    done
}

# shellcheck disable=SC2046 # names and versions hold no spaces
apt_simulate() {
    set -- $(apt_sources_of "$@")
    if ! output=$(apt_get -s --allow-change-held-packages -o APT::Get::Remove=true -o APT::Get::Assume-Yes=true install "$@" 2>&1); then
        printf '%s\n' "$output" | grep '^E:\|Depends:\|Conflicts:\|Breaks:' | head -n 5 | sed "s/^ */error$TAB/"
    fi
    printf '%s\n' "$output" | awk '$1 == "Remv" { print "removes\t" $2 }'
    printf '%s\n' "$output" | awk '$1 == "Inst" { sub(/^[^(]*\(/, $2 "="); print $1 }' | xargs -r apt-cache show 2>/dev/null |
        awk '$1 == "Size:" { print "download\t" int($2 / 1024) } $1 == "Installed-Size:" { print "install\t" $2 }'
}

apt_download() {
    folder=$1
    shift
    mkdir -p "$folder/partial" &&
        apt_get --download-only --allow-change-held-packages -o "Dir::Cache::archives=$folder" install "$@"
}

# shellcheck disable=SC2046 # names and versions hold no spaces
apt_install() {
    for archive in "$1"/*.deb; do
        [ -e "$archive" ] && cp -f "$archive" /var/cache/apt/archives/
    done
    shift
    apt_get --only-upgrade install $(apt_sources_of "$@")
}

apt_install_extras() {
    apt_get install "$@"
}

# apt exits 0 on a half-installed package without mending it, unless told to reinstall.
# shellcheck disable=SC2016,SC2086 # dpkg's own variables; names and versions hold no spaces
apt_reinstall() {
    broken=
    offered=yes
    for spec; do
        case $(dpkg-query -W -f '${db:Status-Abbrev}${Version}' "${spec%%=*}") in
        ?[iUFWt]" ${spec#*=}") continue ;;
        esac
        broken="$broken $spec"
        apt_is_offered "$spec" || offered=
    done
    [ -n "$broken" ] || return 0
    if [ -n "$offered" ]; then
        apt_get --reinstall install $broken
        return
    fi
    # apt will not even start while a package that it must reinstall is in no repository.
    archives=
    for spec in $broken; do
        apt_archive "$spec" >/dev/null || (cd /var/cache/apt/archives && apt-get -q download "$spec")
        archives="$archives $(apt_archive "$spec")" || return
    done
    apt_quietly dpkg --force-confold --unpack $archives
}

# Any command that opens dpkg's database for writing takes the journal in. This one does nothing else.
step_replay_journal() {
    dpkg --set-selections </dev/null
}

step_configure_pending() {
    apt_quietly dpkg --force-confold --configure -a
}

apt_hold_command() {
    echo "apt-mark hold $*"
}

apt_unhold() {
    apt-mark unhold "$@"
}

# Only this job's own restarts of Salt are held back; anything else gets the answer that it got before.
apt_hold_restarts() {
    policy=/usr/sbin/policy-rc.d
    kept=$policy.before-saltlift
    setting_record job "grep -qs SALTLIFT_JOB $policy && rm $policy; if [ -e $kept ] || [ -L $kept ]; then mv $kept $policy; fi" || return
    if [ -e "$policy" ] || [ -L "$policy" ]; then
        mv "$policy" "$kept" || return
    fi
    cat >"$policy" <<END && chmod 755 "$policy"
#!/bin/sh
case "\${SALTLIFT_JOB:+job} \$*" in job*salt-*) exit 101 ;; esac
[ ! -x $kept ] || exec $kept "\$@"
END
}
