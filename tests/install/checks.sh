# shellcheck shell=bash
# What the tests of the package share. Each is given the folder that make-package filled.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C.UTF-8 LANGUAGE=
export DEB=$1/saltlift.deb USR=$1/files/usr

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() { [[ $2 == "$3" ]] || fail "$1: got '$2', expected '$3'"; }

# expect_in WHAT TEXT PART
expect_in() { [[ $2 == *"$3"* ]] || fail "$1: no '$3' in: $2"; }

run_checks() {
    local check
    for check in "$@"; do
        "$check"
        echo "ok: ${check//_/ }"
    done
}
