# shellcheck shell=bash disable=SC2034
# Salt's releases in the lab, oldest first. A master on any of the others shuts out a minion on the oldest.

RECIPE_RELEASES=(3006.11 3006.26 3006.29 3006.30 3007.17 3008.6)
RECIPE_START=3006.29
# Those of a fleet on Salt's defaults, one for each Python.
RECIPE_STOCK_RELEASES=(3006.26 3007.17 3008.6)
# Only Debian 11 has this one, on the system's Python.
RECIPE_CLASSIC=3005.5+ds-1
# SUSE's bundle stays at 3006.0 while its release rises.
RECIPE_VENV_RELEASES=(150000.3.1.1 150000.3.2.1)

releases_from() { printf '%s\n' "${RECIPE_RELEASES[@]}" | sed -n "/^$1\$/,\$p"; }

# The Python that Salt's own packages of a release bring.
python_of() {
    case $1 in
    3006.11 | 3006.26) echo 3.10 ;;
    3006.* | 3007.*) echo 3.11 ;;
    *) echo 3.14 ;;
    esac
}
