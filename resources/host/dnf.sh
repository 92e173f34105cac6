# shellcheck shell=sh
# The verbs of dnf that a probe needs, and of yum where there is no dnf.

dnf_run() {
    if [ "$(tried_path /etc/yum.repos.d)" != /etc/yum.repos.d ]; then
        set -- "--setopt=reposdir=$(tried_path /etc/yum.repos.d)" "$@"
    fi
    for file in /etc/dnf/dnf.conf /etc/yum.conf; do
        [ "$(tried_path "$file")" = "$file" ] || set -- -c "$(tried_path "$file")" "$@"
    done
    for file in /etc/dnf/plugins/versionlock.list /etc/yum/pluginconf.d/versionlock.list; do
        [ "$(tried_path "$file")" = "$file" ] || set -- --disableplugin=versionlock "$@"
    done
    if have dnf; then
        dnf "$@"
    else
        yum "$@"
    fi
}

dnf_lock_holder() {
    rpm_lock_holder
}

# Salt's other lines sit in stanzas that are switched off, and must be seen too.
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
    emit_records "$(dnf_run -q -C --setopt='*.skip_if_unavailable=1' --showduplicates "$@" list available $SALT_PACKAGES 2>/dev/null |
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
    dnf_list offered ${every:+"$every"} --disableexcludes=all --disableplugin=versionlock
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
}
