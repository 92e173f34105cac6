# shellcheck shell=sh
# The verbs of apt and dpkg that a probe needs.

apt_lock_holder() {
    fcntl_holder '/var/lib/dpkg/lock*'
}

# Without the option, a repository that cannot be reached is only a warning. Older apt ignores it.
apt_refresh() {
    apt-get -q -o APT::Update::Error-Mode=any -o Acquire::Retries=1 update 2>&1 | grep '^E:\|^W: Failed'
}

# shellcheck disable=SC2016 # dpkg's own variables
apt_probe() {
    if [ -n "$UNCHANGED" ]; then
        emit packages-unchanged
        return
    fi
    dpkg-query -W -f '${db:Status-Abbrev}\t${binary:Package}\t${Version}\t${Config-Version}\n' |
        awk -F'\t' -v mark="$MARK$TAB" -v lead="$MARK${TAB}dpkg$TAB" -v names=" $SALT_PACKAGES " '
            $1 ~ /^.c / && index(names, " " $2 " ") { print mark "removed\t" $2 "\t" $3 }
            $1 ~ /^.[nc] / { next }
            index(names, " " $2 " ") { print lead "salt\t" $0; next }
            $1 !~ /^.i / { print lead "other\t" $0 }'
    for entry in /var/lib/dpkg/updates/[0-9]*; do
        [ -e "$entry" ] && emit journal-left && JOURNAL_LEFT=1 && break
    done
    for archive in /var/cache/apt/archives/*salt*.deb "$STATE"/archives/*/*salt*.deb; do
        [ -e "$archive" ] && emit archive "${archive##*/}"
    done
    apt_probe_times
    apt_probe_log
    apt_probe_pins
}

apt_probe_times() {
    apt_has_lists && set -- /var/lib/apt/lists /var/lib/apt/periodic/update-success-stamp
    find -H "/var/lib/dpkg/info/${SALT_PACKAGES%% *}.list" "$@" -maxdepth 0 \
        -name '*.list' -printf "$MARK\tinstalled-at\t%Ts\n" -o -printf "$MARK\trefreshed\t%Ts\n" 2>/dev/null
}

apt_has_lists() {
    set -- /var/lib/apt/lists/*Packages*
    [ -e "$1" ]
}

# shellcheck disable=SC2016 # awk's own fields
apt_probe_log() {
    for log in /var/log/dpkg.log.1 /var/log/dpkg.log; do
        [ -f "$log" ] && set -- "$@" "$log"
    done
    emit_by_awk '
        $3 == "upgrade" && $4 ~ /salt/ { sub(/:.*/, "", $4); kept[++count] = "was\t" $4 "\t" $5 }
        $3 == "remove" && $4 ~ /salt/ { sub(/:.*/, "", $4); kept[++count] = "removed-at\t" $4 "\t" $1 " " $2 }
        $3 $4 == "statusinstalled" && $5 ~ /salt/ { sub(/:.*/, "", $5); kept[++count] = "logged\t" $5 "\t" $6 }
        END { for (i = (count > 100 ? count - 99 : 1); i <= count; i++) emit(kept[i]) }' "$@" </dev/null
}

# Lists the files on which apt_probe and apt_offers depend. dpkg keeps its state only in its journal and its status file. Prints
# nothing if the package lists are not in their usual place, since a change to them would go unnoticed.
apt_offer_sources() {
    apt_has_lists && describe_files /etc/apt /var/lib/apt/lists /var/lib/apt/periodic /var/cache/apt/archives/*salt*.deb \
        /var/lib/dpkg/status /var/lib/dpkg/updates /var/lib/dpkg/arch "$STATE/archives"
}

# shellcheck disable=SC2086 # the names are fixed words
apt_offers() {
    apt_policy $SALT_PACKAGES
    # This fetches nothing.
    apt_sources_look_read && SOURCES_LOOK_READ=1 && return
    each_line "$(apt-get update --print-uris 2>/dev/null)" apt_probe_source
}

# Checks without apt that each source has a package list, because asking apt is a fifth of a probe's cost. If a list is missing
# or an address is unusual, this fails and apt is asked.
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

# Where dpkg lists no second architecture, the empty entry saves apt from asking it for them, twice.
apt_policy() {
    { read -r _ && read -r _; } 2>/dev/null </var/lib/dpkg/arch || set -- -o APT::Architectures::= "$@"
    apt-cache policy "$@" 2>&1 | awk -v lead="$MARK$TAB" '
        /^E: / { gsub(/\/\/[^\/ ]*@/, "//"); print lead "repository-error\t" $0 }
        /^[EWN]: / { next }
        /^[^ ]/ { name = $1; sub(/:$/, "", name) }
        $1 == "Candidate:" && $2 != "(none)" { print lead "candidate\t" name "\t" $2 }
        /^ \*\*\* |^     [^ ]/ { version = ($1 == "***" ? $2 : $1); next }
        /^      / && version != "" && $2 != "/var/lib/dpkg/status" { print lead "offered\t" name "\t" version; version = "" }'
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
# shellcheck disable=SC2016 # awk's own fields
apt_probe_pins() {
    for file in /etc/apt/preferences /etc/apt/preferences.d/*; do
        case ${file##*/} in *.pref) ;; *[!A-Za-z0-9_-]*) continue ;; esac
        [ -f "$file" ] && set -- "$@" "$file"
    done
    [ $# = 0 ] || emit_by_awk '
        function flush() { if (salt && pin != "" && priority != "") { emit(pin); emit(priority) } salt = 0; pin = priority = "" }
        FNR == 1 || !NF { flush() }
        tolower($0) ~ /^package:(.*[ \t\/*^])?(venv-)?salt([-*]|$)/ && !/formula/ { salt = 1 }
        tolower($0) ~ /^pin:[ \t]*version/ { pin = "pin\t" FILENAME "\t" FNR "\t" $0 }
        tolower($0) ~ /^pin-priority:/ { priority = "pin\t" FILENAME "\t" FNR "\t" $0 }
        END { flush() }' "$@"
}
