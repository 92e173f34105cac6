# shellcheck shell=sh
# The verbs of dnf that a probe needs, and of yum where there is no dnf.

# shellcheck disable=SC3013 # every sh has -ef, and POSIX has it since 2024
is_dnf5() {
    have dnf5 && [ "$(command -v dnf)" -ef "$(command -v dnf5)" ]
}

dnf_run() {
    if [ "$(tried_path /etc/yum.repos.d)" != /etc/yum.repos.d ]; then
        set -- "--setopt=reposdir=$(tried_path /etc/yum.repos.d)" "$@"
    fi
    for file in /etc/dnf/dnf.conf /etc/yum.conf; do
        [ "$(tried_path "$file")" = "$file" ] || set -- "--config=$(tried_path "$file")" "$@"
    done
    for file in /etc/dnf/plugins/versionlock.list /etc/yum/pluginconf.d/versionlock.list; do
        [ "$(tried_path "$file")" = "$file" ] || set -- --disableplugin=versionlock "$@"
    done
    # dnf 5 cannot read its locks from another place, and ignores them only along with all excludes.
    [ "$(tried_path /etc/dnf/versionlock.toml)" = /etc/dnf/versionlock.toml ] || set -- '--setopt=disable_excludes=*' "$@"
    if have dnf; then
        dnf "$@"
    else
        yum "$@"
    fi
}

# Salt's other major versions are in disabled repositories, which must be listed too.
dnf_all_salt_repositories() {
    grep -qs '^\[.*salt' /etc/yum.repos.d/*.repo && echo '--enablerepo=*salt*'
}

dnf_refresh() {
    every=$(dnf_all_salt_repositories)
    output=$(dnf_run -q ${every:+"$every"} --setopt='*.metadata_expire=0' --setopt='*.skip_if_unavailable=0' makecache 2>&1) && return
    printf '%s\n' "$output" | tail -n 3
    dnf_run -q ${every:+"$every"} --setopt='*.metadata_expire=0' --setopt='*.skip_if_unavailable=1' makecache >/dev/null 2>&1
}

# dnf_list TAG OPTION...: the versions in the cached lists. Long rows wrap, so this reads words, not lines.
# shellcheck disable=SC2086 # the names are fixed words
dnf_list() {
    tag=$1
    shift
    if is_dnf5; then set -- "$@" list --available --showduplicates; else set -- "$@" --showduplicates list available; fi
    emit_records "$(dnf_run -q -C --setopt='*.skip_if_unavailable=1' "$@" $SALT_PACKAGES 2>/dev/null |
        tr -s ' ' '\n' | awk -v tag="$tag" '
            name != "" { sub(/^0:/, ""); print tag "\t" name "\t" $0; name = ""; next }
            /salt.*\.(noarch|x86_64|aarch64|ppc64le|s390x|i686)$/ { name = $0; sub(/\.[^.]*$/, "", name) }')"
}

dnf_list_times() {
    rpm_list_times /var/cache/dnf /var/cache/yum /var/cache/libdnf5
}

dnf_offer_sources() {
    rpm_offer_sources "$(dnf_list_times)" /etc/dnf /etc/yum /etc/yum.conf /etc/yum.repos.d
}

dnf_offers() {
    every=$(dnf_all_salt_repositories)
    if is_dnf5; then set -- '--setopt=disable_excludes=*'; else set -- --disableexcludes=all --disableplugin=versionlock; fi
    dnf_list offered ${every:+"$every"} "$@"
    dnf_list visible
}

dnf_probe() {
    rpm_probe
    dnf_list_times | cut -d. -f1 | emit_lines refreshed
    emit_records "$(sed -n 's/.* \(Upgraded\|Downgraded\): \([a-z0-9-]*salt[a-z-]*\)-\([0-9].*\)\.[^.]*$/logged\t\2\t\3/p' /var/log/dnf.rpm.log 2>/dev/null |
        tail -n 100)"
    rpm_probe_pins /etc/dnf/dnf.conf /etc/yum.repos.d/*.repo
    have dnf || rpm_probe_pins /etc/yum.conf
    grep -Hns '^[^#!]*salt' /etc/dnf/plugins/versionlock.list /etc/yum/pluginconf.d/versionlock.list |
        sed "s/:/$TAB/; s/:/$TAB/" | emit_lines pin
    [ ! -f /etc/dnf/versionlock.toml ] || dnf_probe_locks /etc/dnf/versionlock.toml
}

# The versions that dnf 5 holds Salt's packages at. The keys of a table come in any order.
# shellcheck disable=SC2016 # awk's own fields
dnf_probe_locks() {
    emit_by_awk '
        function condition() { if (exact && line != "") lines[++count] = line; exact = 0; line = "" }
        function package(i) { condition(); for (i = 1; salt && i <= count; i++) emit(lines[i]); salt = count = 0 }
        /^[ \t]*\[\[packages\]\]/ { package() }
        /^[ \t]*\[\[packages\.conditions/ { condition() }
        /^[ \t]*name[ \t]*=[ \t]*"[a-z0-9*-]*salt/ { salt = 1 }
        /^[ \t]*comparator[ \t]*=[ \t]*"="/ { exact = 1 }
        /^[ \t]*value[ \t]*=/ { line = "pin\t" FILENAME "\t" FNR "\t" $0 }
        END { package() }' "$1"
}
