# shellcheck shell=bash
# Gates hold a host's work at an exact point. The other half is lab-gate, on the host.

gate_points() {
    echo {common,minion,master,api,syndic,extra}-{preinst,postinst,prerm,postrm} \
        {common,minion}-{pre,post,preun,postun,posttrans} unpack state orchestration
}

# An orchestration comes to its gate as the user salt.
close_gate() {
    on "$1" sh -ec "mkdir -p /run/lab/gates; chmod 777 /run/lab/gates; cd /run/lab/gates; rm -f $2.reached; : >$2.closed"
}

open_gate() { on "$1" rm -f "/run/lab/gates/$2".{closed,reached}; }

# has HOST PATH: sees the host's /run too, which its root folder on this machine does not show.
has() { [[ -e /proc/$(init_of "$1")/root$2 ]]; }

gate_is_reached() {
    has "$1" "/run/lab/gates/$2.closed" || die "the gate $2 on $1 is not closed, so nothing will wait at it"
    has "$1" "/run/lab/gates/$2.reached"
}

wait_at_gate() { wait_until "$1 reaches the gate $2" gate_is_reached "$1" "$2"; }

command_gate() {
    (($# == 3)) || refuse "usage: lab gate HOST POINT close|wait|open"
    need_host "$1"
    is_one_of "$2" "$(gate_points)" || refuse "there is no gate '$2'; there are: $(gate_points)"
    case $3 in
    close) close_gate "$1" "$2" ;;
    wait) wait_at_gate "$1" "$2" ;;
    open) open_gate "$1" "$2" ;;
    *) refuse "a gate can close, wait or open, not '$3'" ;;
    esac
}
