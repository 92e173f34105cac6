# shellcheck shell=sh
# Extracts causes from Salt's logs. Any log line can quote a rendered secret, so no line leaves the host. Only systemd's own
# messages, the type and the place of an exception, and the fixed text of known messages are sent.

# The known messages that say why a minion does not sign in.
known_sign_in_errors() {
    printf %s "The master key has changed|The Salt Master server's public key did not authenticate|The masters public could not be verified"
    printf %s "|The specified fingerprint in the master configuration|The Salt Master has rejected this minion's public key"
    printf %s "|The Salt Master has cached the public key for this node|Sign-in attempt failed(: bad (load|enc algo|sig algo))?"
    printf %s '|No space left on device|Too many open files'
}

known_messages() {
    known_sign_in_errors
    printf %s '|Error parsing configuration file|Failed to read configuration file|(Minion|Master|Syndic) received a SIG(TERM|INT)'
    printf %s '|Minion unable to successfully connect to a Salt Master|Error while bringing up minion|not found or not responsive'
    printf %s '|DNS lookup or connection check|Failed to authenticate|Pillar timed out|Pillar render error|Unable to bind socket'
    printf %s '|The ports are not available to bind|Address already in use|Cannot allocate memory|Read-only file system'
    printf %s '|Permission denied|Fatal Python error|error while loading shared libraries|Insufficient permissions'
    printf %s '|The salt master could not be contacted|Salt request timed out|The master is not responding|No minions matched the target'
    printf %s '|Authentication error occurred|Authorization error occurred|salt gave no answer within [0-9]+ s'
}

# causes_in journal|text "COMMAND" MOST: the last causes in standard input, and then the command that shows the rest.
# A place is given only if it is a file here, and a name only where Salt's own start has failed over it.
causes_in() {
    KNOWN=$(known_messages) SHOWN_BY=$2 awk -v form="$1" -v most="$3" '
        # A daemon that restarts logs the same errors again, so only the last start counts.
        function say(text,    i, to) {
            for (i = 1; i <= count; i++) if (said[i] != text) said[++to] = said[i]
            said[count = to + 1] = text
        }
        function part(pattern) { return match($0, pattern) ? substr($0, RSTART, RLENGTH) : "" }
        # These messages follow a more specific one, and are skipped so that they do not replace it.
        form == "journal" && / systemd\[1\]: .*(Failed with result .(signal|core-dump).\.$|: Killing process )/ { next }
        form == "journal" && /^\[[ 0-9.]+\] [^ ]+ systemd\[1\]: / { sub(/^[^]]*\][^]]*\]: /, ""); say($0); next }
        form == "journal" { sub(/^\[[ 0-9.]+\] [^ ]+ [^ ]+: /, "") }
        !NF { next }
        { kept = 1 }
        /^ *File "\/[-A-Za-z0-9_.\/+]*", line [0-9]+/ {
            split($0, quoted, "\"")
            if (system("test -f " quoted[2]) == 0) place = quoted[2] ":" substr(part("line [0-9]+"), 6)
            next
        }
        place != "" && /^ *[A-Za-z_.]*(Error|Exception|Exit)(:|$)/ {
            text = part("[A-Za-z_.]+")
            name = place ~ /salt/ ? part("(No module named|cannot import name) \047[A-Za-z0-9_.]+\047") : ""
            if (name == "") name = part(ENVIRON["KNOWN"])
            say(text (name == "" ? "" : ": " name) " (" place ")")
            place = ""
            next
        }
        /^\[CRITICAL\] User not found: "[a-z_][-a-z0-9_]*"$/ { say(substr($0, 12)); next }
        /^\[ERROR *\] Error parsing configuration file: \/etc\/[-A-Za-z0-9_.\/]+ - / { say(part("Error[^/]*[^ ]*")); next }
        /^Failed to prepare the Salt environment for user [a-z_][-a-z0-9_]*\. The user is not available\.$/ { say($0); next }
        /^([A-Za-z.]*Error: |Passed invalid arguments: )?Executor \047[a-z_]+\047 is not available/ { say(part("Executor [^ ]* is not available")); next }
        # What the command of a state has printed is no fault of the daemon.
        /^\[ERROR *\] (stdout|stderr|output): |^\[ERROR *\] [{]\047pid\047/ { next }
        match($0, ENVIRON["KNOWN"]) { say(substr($0, RSTART, RLENGTH)) }
        END {
            for (i = count > most ? count - most + 1 : 1; i <= count; i++) print said[i]
            if (kept) print "What Salt has logged stays on the host. See: " ENVIRON["SHOWN_BY"]
        }'
}

# unit_causes UNIT MOST [--since TIME]
unit_causes() {
    journalctl -q --no-pager -n 80 -o short-monotonic -u "$1" ${3:+"$3" "$4"} 2>/dev/null | causes_in journal "journalctl -u $1" "$2"
}

# with_errors_in_file FILE COMMAND...: for a program of Salt's. Its errors go to that file, and their causes to standard error.
with_errors_in_file() {
    aside=$1
    shift
    "$@" 2>"$aside" && return
    set -- $?
    # shellcheck disable=SC2094 # only its name is passed
    causes_in text "$aside" 3 <"$aside" >&2
    return "$1"
}
