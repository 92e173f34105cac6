# shellcheck shell=sh
# The steps of a job that try the target beside the installed Salt. The job's end removes $JOB/work.

# step_unpack NAME=VERSION...
step_unpack() {
    TARGET=${1#*=}
    WHEELS=$(archives_for "$1")-wheels
    packages=$(archives_for "$1")
    pm has_archives "$packages" "$@" || step_download "$@" || return
    write_programs "$JOB/work" && mkdir "$JOB/work/target" && pm unpack "$packages" "$JOB/work/target" "$@" || return
    pm list_files >"$JOB/work/owned" 2>/dev/null
    "$PYTHON" -B "$PROGRAMS/target_tree.py" complete "$JOB/work/target" "$JOB/work/owned"
}

# step_take_wheels SHA256:NAME..., which Saltlift has delivered.
step_take_wheels() {
    rm -rf "$WHEELS/given" && mkdir -p "$WHEELS/given" || return
    for wheel; do
        ln "$STATE/archives/delivered/${wheel%%:*}" "$WHEELS/given/${wheel#*:}" || return
    done
}

# step_take_fix FOLDER SHA256:PATH..., which Saltlift has delivered from that folder of its own.
step_take_fix() {
    shift
    for module; do
        install -D -m 644 "$STATE/archives/delivered/${module%%:*}" "$JOB/work/fix/${module#*:}" || return
    done
    for module; do
        rm -f "$STATE/archives/delivered/${module%%:*}"
    done
}

# gather_modules WANTED PROVIDED NAME=VERSION..., on a host that a rehearsal has left those packages on.
gather_modules() {
    find_package_manager
    need_scratch
    wanted=$1 provided=$2
    shift 2
    {
        write_programs "$SCRATCH" && mkdir "$SCRATCH/target" &&
            pm unpack "$(archives_for "$1")" "$SCRATCH/target" "$@" >/dev/null &&
            "$PYTHON" -B "$PROGRAMS/fix.py" "$SCRATCH/target" "$wanted" "$provided" >"$SCRATCH/gathered"
    } 2>&1 | tail -n 1 | emit_lines error
    emit_each <"$SCRATCH/gathered"
}

# step_fetch_modules index|no-index REQUIREMENT...
step_fetch_modules() {
    [ "$1" = no-index ] || rm -rf "$WHEELS/given"
    mkdir -p "$WHEELS/given" &&
        "$PYTHON" -B "$PROGRAMS/target_tree.py" fetch "$JOB/work/target" "$WHEELS" "$@" >"$JOB/work/said" 2>&1
    status=$?
    hide_credentials <"$JOB/work/said"
    return "$status"
}

# salt-pip works as the minion's user, who cannot read Saltlift's folder.
step_install_extensions() {
    [ -d "$WHEELS" ] || [ ! -e "$JOB/modules" ] || return 0
    need_scratch
    keep_modules && chmod 711 "$SCRATCH" && cp -r "$WHEELS/chosen" "$SCRATCH" || return
    set -- "$SCRATCH"/chosen/*.whl
    [ ! -e "$1" ] || "$(packaged salt-pip)" install --no-index --no-deps --upgrade "$@" || return
    rm -rf "$WHEELS" "$STATE/archives/delivered"
}

# step_accept_breaks CAUSE..., each as "ID WHAT WHERE" with tabs between.
step_accept_breaks() {
    printf '%s\n' "$@" >"$JOB/accepted"
}

# step_rehearse shallow|deep stop|go-on ROLE... With "stop", the job ends here unless the host would be fit afterwards,
# but for the causes that were accepted.
step_rehearse() {
    depth=$1
    consequence=$2
    shift 2
    for role; do
        shift
        if [ "$role" = minion ]; then set -- "$@" "minion=$MINION_CONF/minion"; else set -- "$@" master=/etc/salt/master; fi
    done
    BASELINE=$JOB/work/baseline
    [ "$KIND" != upgrade ] || new_baseline "$TARGET" || return
    run_rehearse rehearse "$BASELINE" "$JOB/work/target" "$JOB/work/fix" "$depth" "$@" >"$JOB/work/causes"
    cat "$JOB/work/causes" >>"$JOB/notes"
    show_causes <"$JOB/work/causes"
    rm -rf "$JOB/work/target"
    [ "$consequence" = go-on ] && return
    touch "$JOB/accepted"
    grep -q "${TAB}compared\$" "$JOB/work/causes" && can_start_again "$JOB/work/causes" &&
        ! grep -E "${TAB}cause$TAB(breaks|unknown|differs${TAB}pillar-differs)$TAB" "$JOB/work/causes" | cut -f4-6 |
        grep -qvxFf "$JOB/accepted"
}
