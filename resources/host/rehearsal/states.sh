# shellcheck shell=sh
# Compiles the host's states in a sandbox, before and after an install.

# write_programs FOLDER sets PROGRAMS to that folder, and PYTHON to the installed Salt's Python. Saltlift sets PROGRAM_NAMES
# to the Python programs that the script carries.
write_programs() {
    PROGRAMS=$1
    (umask 077 && mkdir -p "$PROGRAMS") || return
    for program in $PROGRAM_NAMES; do
        "${program}_py" >"$PROGRAMS/$program.py" || return
    done
    if have "$SALT_CALL"; then find_salt_python minion; else find_salt_python master; fi
}

run_rehearse() (
    use_minion_environment
    LC_ALL=C.UTF-8 "$PYTHON" -B "$PROGRAMS/rehearse.py" "$@" | emit_each
)

emit_each() {
    while IFS= read -r line; do emit "$line"; done
}

show_causes() {
    grep "^$MARK${TAB}cause$TAB" | cut -s -f3- | cut -f1-5 | tr '\t' ' '
}

# Sets BASELINE to an empty file, for what fails before the install of that version.
new_baseline() {
    BASELINE=$STATE/states-before/$1
    (umask 077 && mkdir -p "${BASELINE%/*}" && rm -f "${BASELINE%/*}"/* && : >"$BASELINE")
}

# A failure to record does not stop the job, because the checks after the install report it.
step_record_states() {
    new_baseline "$1" && write_programs "$JOB/work" || return 0
    run_rehearse record "$BASELINE" "minion=$MINION_CONF/minion" >"$JOB/work/causes"
    show_causes <"$JOB/work/causes"
    can_start_again "$JOB/work/causes"
}

# can_start_again CAUSES. A compile that failed may mean that no new process of Salt's works, and then the running minion
# must be left alone. The sandbox can be the cause too, so Salt is tried outside it.
can_start_again() {
    if grep -q "${TAB}compared\$" "$1" && ! grep -qE "$TAB(no-master|salt-failed)$TAB" "$1"; then
        return 0
    fi
    systemctl -q is-active "$MINION_UNIT" || return 0
    timeout 120 "$SALT_CALL" --local --log-file=/dev/null --out=quiet test.ping >"$JOB/work/start" 2>&1 && return
    causes_in text "$SALT_CALL --local test.ping" 1 <"$JOB/work/start"
    note restart-unsafe
    echo 'A new process of Salt does not start here, so the running minion is left alone.'
    return 1
}

# Reports what the highstate does to Salt's packages and pins.
list_managed() {
    find_package_manager
    need_scratch
    write_programs "$SCRATCH" && run_rehearse record "$SCRATCH/baseline" "minion=$MINION_CONF/minion"
}

# compare_states VERSION
compare_states() {
    find_package_manager
    need_scratch
    baseline=$STATE/states-before/$1
    [ -e "$baseline" ] || baseline=$SCRATCH/none
    write_programs "$SCRATCH" && run_rehearse compare "$baseline" "minion=$MINION_CONF/minion"
}
