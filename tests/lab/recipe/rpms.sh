# shellcheck shell=bash
# The rpm repositories: `salt` with every release, one for each major line, `suse` for SUSE's bundle, and `extra`.

# rpm_repository TOOLS VERSION=TREE...
rpm_repository() {
    cached_layer rpms "recipe/rpms.sh recipe/releases.sh" build_rpm_repository "$@"
}

build_rpm_repository() {
    local folder=$1 tools=$2 release version later venv=0
    shift 2
    BUILD=$folder/layer/build
    later=$(releases_from "$RECIPE_START" | xargs)
    for release; do
        version=${release%%=*}
        salt_rpms "$version" "${release#*=}"
        if is_one_of "$version" "$later" && ((venv < ${#RECIPE_VENV_RELEASES[@]})); then
            venv_rpm "${RECIPE_VENV_RELEASES[venv++]}" "${release#*=}"
        fi
    done
    for version in 1.0 1.1; do
        begin_rpm extra lab-extra "$version" 0 "Provides: /bin/sh"
        echo "$version" | put "$STAGE/usr/share/lab-extra/version"
        printf '%%post\n/usr/local/sbin/lab-gate extra-postinst\n%%files\n/usr/share/lab-extra\n' >>"$SPEC"
    done
    # shellcheck disable=SC2016
    in_layer "$folder" "$tools" sh -ec '
        for spec in /build/*/*.spec; do
            repository=/srv/repository/$(basename "${spec%/*}")
            rpmbuild -bb --quiet --buildroot "${spec%.spec}" --define "_topdir /build/top" \
                --define "_rpmdir $repository" --define "_rpmfilename %%{NVRA}.rpm" \
                --define "_binary_payload w1.zstdio" --define "_build_id_links none" \
                --define "__os_install_post %{nil}" --define "_smp_build_nthreads 1" \
                --define "__check_files %{nil}" "$spec"
        done
        mkdir /srv/repository/salt
        ln /srv/repository/3*/*.rpm /srv/repository/salt
        for repository in /srv/repository/*; do
            createrepo_c --no-database "$repository"
        done
        rm -r /build'
}

# begin_rpm REPOSITORY NAME VERSION RELEASE [HEADER]: sets STAGE, for its files, and SPEC.
begin_rpm() {
    STAGE=$BUILD/$1/$2-$3-$4
    SPEC=$STAGE.spec
    put "$SPEC" <<EOF
Name: $2
Version: $3
Release: $4
Summary: $2, packaged for the lab
License: Apache-2.0
AutoReqProv: no
${5:-}
%description
$2, packaged for the lab.
EOF
}

salt_rpms() {
    local version=$1 tree=$2 spec=$2/packaging/pkg/rpm/salt.spec macros program
    macros=$(grep -E '^%global _(SALT|MN)_' "$spec")
    begin_rpm "${version%%.*}" salt "$version" 0 "$macros"
    mkdir -p "$STAGE"/{etc/salt/pki,var/cache/salt,var/log/salt}
    cp -a "$tree/layer/opt" "$STAGE"
    {
        salts_scriptlets "$spec" common
        printf '%s\n' %files /opt/saltstack /etc/salt /var/cache/salt /var/log/salt
    } >>"$SPEC"

    begin_rpm "${version%%.*}" salt-minion "$version" 0 "$macros"$'\n'"Requires: salt = $version-0"
    mkdir -p "$STAGE"/{usr/bin,etc/salt/{minion.d,pki/minion}}
    for program in salt-{minion,call,proxy}; do
        ln -s "/opt/saltstack/salt/$program" "$STAGE/usr/bin"
    done
    cp "$tree/packaging/conf/minion" "$STAGE/etc/salt"
    install -D -m 644 -t "$STAGE/usr/lib/systemd/system" "$tree/packaging/pkg/common/salt-minion.service"
    {
        salts_scriptlets "$spec" minion
        printf '%s\n' %files '/usr/bin/*' '/usr/lib/systemd/system/*' '%dir /etc/salt/minion.d' \
            '%config(noreplace) /etc/salt/minion' '%config(noreplace) /etc/salt/pki/minion'
    } >>"$SPEC"
}

# salts_scriptlets SPEC common|minion: those of Salt's spec, each after a gate.
salts_scriptlets() {
    local scriptlet
    for scriptlet in pre post preun postun posttrans; do
        gated_scriptlet "$2" "$scriptlet"
        awk -v scriptlet="%$scriptlet" -v part="${2#common}" '
            /^%(pre|post|preun|postun|posttrans|changelog)( |$)/ { wanted = $1 == scriptlet && $2 == part; next }
            wanted && !/^[ \t]*#/' "$1"
    done
}

gated_scriptlet() { printf '%%%s\n/usr/local/sbin/lab-gate %s || exit\n' "$2" "$1-$2"; }

# Like SUSE's bundle, this is a later Salt that calls itself 3006.0, with folders of its own.
venv_rpm() {
    local release=$1 tree=$2 name=venv-salt-minion program
    begin_rpm suse "$name" 3006.0 "$release"
    local home=$STAGE/usr/lib/$name
    mkdir -p "$STAGE"/{usr/lib,usr/bin,"etc/$name/minion.d"}
    cp -a "$tree/layer/opt/saltstack/salt" "$home"
    printf 3006.0 >"$home/lib/python3.11/site-packages/salt/_version.txt"
    cat >"$home/lib/python3.11/site-packages/salt/_syspaths.py" <<EOF
CONFIG_DIR = "/etc/$name"
CACHE_DIR = "/var/cache/$name"
SOCK_DIR = "/run/$name"
LOGS_DIR = "/var/log/$name"
EOF
    for program in minion call; do
        launcher "/usr/lib/$name/bin/python3.11" "salt-$program" "$home/bin/salt-$program"
        ln -s "/usr/lib/$name/bin/salt-$program" "$STAGE/usr/bin/venv-salt-$program"
    done
    echo "# Defaults of $name $release. Local settings are in minion.d." >"$STAGE/etc/$name/minion"
    sed "s|/usr/bin/salt-minion|/usr/lib/$name/bin/salt-minion|" "$tree/packaging/pkg/common/salt-minion.service" |
        put "$STAGE/usr/lib/systemd/system/$name.service"
    {
        suses_scriptlets "$name"
        printf '%s\n' %files "/usr/lib/$name" '/usr/bin/*' '/usr/lib/systemd/system/*' "%dir /etc/$name" \
            "/etc/$name/minion.d" "%config(noreplace) /etc/$name/minion"
    } >>"$SPEC"
}

# suses_scriptlets UNIT: they do what SUSE's service macros do.
suses_scriptlets() {
    local scriptlet unit=$1
    for scriptlet in pre post preun postun posttrans; do
        gated_scriptlet minion "$scriptlet"
        case $scriptlet in
        post) echo "[ \$1 != 1 ] || systemctl --quiet enable $unit" ;;
        preun) echo "[ \$1 != 0 ] || systemctl --quiet disable --now $unit" ;;
        posttrans)
            cat <<EOF
[ -d /run/systemd/system ] || exit 0
systemctl daemon-reload
[ ! -r /etc/sysconfig/services ] || . /etc/sysconfig/services
[ "\$DISABLE_RESTART_ON_UPDATE" = yes ] || systemctl try-restart $unit || true
EOF
            ;;
        esac
    done
}
