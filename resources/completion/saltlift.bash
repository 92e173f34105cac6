# shellcheck shell=bash
# Completion for saltlift and saltlift-cli. Commands, options and choices are read from the program's own --help.

_saltlift_help() { LC_ALL=C.UTF-8 LANGUAGE='' "$@" --help 2>/dev/null; }

_saltlift_offer() { mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2"); }

# _saltlift_value_of OPTION HELP: prints the name of the option's value, or nothing if it takes none.
_saltlift_value_of() {
    [[ $1 =~ ^--?[A-Za-z][a-z-]*$ ]] || return 0
    sed -nE "s/^ +(-[A-Za-z], )?$1(, --[a-z-]+)? <?([^ >]+).*/\3/p" <<<"$2"
}

_saltlift() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 help commands command='' word value
    COMPREPLY=()
    # Bash splits --format=pdf into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    help=$(_saltlift_help "$program")
    commands=$(sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p' <<<"$help")
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -n $word && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]]; then
            command=$word
            break
        fi
    done
    local operands=''
    if [[ -n $command ]]; then
        operands=$(sed -nE "s/^  $command ([a-z]+\|[a-z|]+) .*/\1/p" <<<"$help")
        help=$(_saltlift_help "$program" "$command")
    fi

    value=$(_saltlift_value_of "$previous" "$help")
    case $value in
    FILE) compopt -o default 2>/dev/null ;;
    DIR | FOLDER) compopt -o dirnames 2>/dev/null ;;
    [[:lower:]]*'|'*) _saltlift_offer "${value//|/ }" "$current" ;;
    ?*) ;;
    *)
        if [[ $current == -* || -z $commands ]]; then
            _saltlift_offer "$(sed -nE 's/^ +(-[A-Za-z], )?(-[A-Za-z-]+) .*/\2/p' <<<"$help")" "$current"
        elif [[ -z $command ]]; then
            _saltlift_offer "$commands" "$current"
        elif [[ $previous == "$command" ]]; then
            _saltlift_offer "${operands//|/ }" "$current"
        fi
        ;;
    esac
    return 0
}

complete -F _saltlift saltlift saltlift-cli
