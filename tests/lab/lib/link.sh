# shellcheck shell=bash
# A link that goes silent: stopped sshd processes keep their connections, and say nothing on old or new ones.

# signal_sshd HOST SIGNAL
signal_sshd() { on "$1" pkill "-$2" --exact sshd || die "no sshd runs on $1"; }

# Signals again each time, as the listener may have forked in between.
sshd_is_stopped() {
    signal_sshd "$1" STOP
    [[ $(on "$1" ps -C sshd -o state=) != *[RSD]* ]]
}

cut_link() { wait_until "the link to $1 is silent" sshd_is_stopped "$1"; }

command_link() {
    (($# == 2)) || refuse "usage: lab link HOST cut|restore"
    need_host "$1"
    case $2 in
    cut) cut_link "$1" ;;
    restore) signal_sshd "$1" CONT ;;
    *) refuse "a link can cut or restore, not '$2'" ;;
    esac
}
