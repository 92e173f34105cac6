# shellcheck shell=sh
# Compiles the host's states in a sandbox, before and after an install.

# Sets PROGRAMS to a folder with the Python programs, and PYTHON to the installed Salt's.
write_programs() {
    PROGRAMS=$1
    (umask 077 && mkdir -p "$PROGRAMS") || return
    for program in rehearse observe observe_minion observe_master observation configured_plugins sandbox target_tree; do
        "${program}_py" >"$PROGRAMS/$program.py" || return
    done
    if have "$SALT_CALL"; then find_salt_python minion; else find_salt_python master; fi
}

# The environment that Salt's unit gives it can hold proxies, and the place of salt-pip's modules.
run_rehearse_py() (
    with_lines "$(tr '\0' '\n' 2>/dev/null <"/proc/$(systemctl show -p MainPID "$MINION_UNIT" 2>/dev/null | sed 's/.*=//')/environ" |
        grep -iE '^(SALT_[A-Z_]*|[a-z]*_proxy|PYTHONPATH|VAULT_[A-Z_]*)=')" export PYTHONDONTWRITEBYTECODE=1
    LC_ALL=C.UTF-8 "$PYTHON" -B "$PROGRAMS/rehearse.py" "$@" | while IFS= read -r line; do emit "$line"; done
)

show_causes() {
    cut -s -f3- | tr '\t' ' '
}

# Sets BASELINE to an empty file, for what fails before the install of that version.
new_baseline() {
    BASELINE=$STATE/states-before/$1
    (umask 077 && mkdir -p "${BASELINE%/*}" && rm -f "${BASELINE%/*}"/* && : >"$BASELINE")
}

# What cannot be recorded is found out by the proof, so it does not stop the job.
step_record_states() {
    new_baseline "$1" && write_programs "$JOB/work" &&
        run_rehearse_py record "$BASELINE" "minion=$MINION_CONF/minion" | show_causes
    return 0
}

# compare_states VERSION
compare_states() {
    find_package_manager
    need_scratch
    baseline=$STATE/states-before/$1
    [ -e "$baseline" ] || baseline=$SCRATCH/none
    write_programs "$SCRATCH" && run_rehearse_py compare "$baseline" "minion=$MINION_CONF/minion"
}
