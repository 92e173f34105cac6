# Reads a program's --help, then each command's after a line "@COMMAND", and then fills in a man page's template.

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    return text
}

function entry(name, value, help) {
    return ".TP\n\\fB" escaped(name) "\\fR" (value == "" ? "" : " \\fI" escaped(value) "\\fR") "\n\\&" escaped(help)
}

function takeOption(line,    name, value, text) {
    match(line, /^(-[A-Za-z], )?-[A-Za-z-]+/)
    name = substr(line, 1, RLENGTH)
    line = substr(line, RLENGTH + 1)
    # One space leads to the name of a value, and more to the help.
    if (match(line, /^ [^ ]+/)) {
        value = substr(line, 2, RLENGTH - 1)
        line = substr(line, RLENGTH + 1)
        gsub(/[<>]/, "", value)
    }
    sub(/^ +/, "", line)
    text = entry(name, value, line)
    if (!(text in users)) {
        options[++count] = text
        users[text] = command
    } else if (users[text] != "") {
        users[text] = users[text] ", " command
    }
}

function takeCommand(line,    parts, name) {
    split(line, parts, /  +/)
    name = parts[1]
    sub(/ .*/, "", name)
    commands = commands entry(name, substr(parts[1], length(name) + 2), parts[2]) "\n"
}

NR == FNR {
    line = $0
    sub(/^ +/, "", line)
    if (/^@/)
        command = substr($0, 2)
    else if (/^  (    )?-/)
        takeOption(line)
    else if (/^  [a-z]/)
        takeCommand(line)
    else if (/^       /)
        options[count] = options[count] " " escaped(line)
    next
}

$0 == "COMMANDS" {
    printf "%s", commands
    next
}

$0 == "OPTIONS" {
    for (i = 1; i <= count; ++i)
        print options[i] (users[options[i]] == "" ? "" : "\n.br\nFor: " users[options[i]] ".")
    next
}

{ print }
