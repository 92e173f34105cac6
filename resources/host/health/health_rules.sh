# shellcheck shell=sh
# The awk programs with which health.sh lists services and ports.

# Reads the paragraphs of systemctl show.
service_rules() {
    cat <<'AWK'
function is_there(file, line, found) {
    found = (getline line <file) >= 0
    close(file)
    return found
}
function is_suspended(pid, file, line) {
    file = "/proc/" pid "/status"
    while ((getline line <file) > 0 && line !~ /State:/) continue
    close(file)
    return line ~ /State:.T/
}
BEGIN { RS = ""; FS = "\n" }
{
    split("", is)
    for (i = NF; i >= 1; i--) is[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
    id = is["Id"]
    file = is["UnitFileState"]
    known[id]
    wanted_by[id] = is["WantedBy"] " " is["RequiredBy"] " " is["UpheldBy"]
    at_boot[id] = id == first || id == "multi-user.target" || (file == "enabled" && wanted_by[id] !~ /[^ ]/)
    split(is["ExecStart"], start, /[= ]/)
    never[id] = start[3] ~ /^\// && is["RootDirectory"] is["RootImage"] == "" && !is_there(start[3])
    # What a generator has enabled is enabled again at each boot.
    if (file == "enabled-runtime" && index(until_boot, "/" id " ")) never[id] = 1
    if (id ~ /\.target$|^(saltlift-|user@|user-runtime-dir@)|getty/ || index(agents, " " substr(id, 1, length(id) - 8) " ")) next
    restarts[id] = is["NRestarts"] + 0
    by_others = is["StopWhenUnneeded"] == "yes" || is["RemainAfterElapse"] == "no" || (file != "enabled" && is["TriggeredBy"] is["BusName"] != "")
    if (id !~ /\.service$/ || is["SubState"] == "exited") {
        if (!by_others && file ~ /abled|generated/) state[id] = "active"
        else if (id ~ /\.service$/) state[id] = "on-demand"
    } else if (id ~ /^run-/ || is["TriggeredBy"] ~ /\.(timer|path)/) state[id] = "job"
    else if (by_others) state[id] = "on-demand"
    else if (is_suspended(is["MainPID"])) state[id] = "suspended"
    else state[id] = uptime - is["ActiveEnterTimestampMonotonic"] / 1e6 < 10 ? "young" : "running"
}
END {
    for (more = 1; more; ) {
        more = 0
        for (id in known) {
            count = at_boot[id] || never[id] ? 0 : split(wanted_by[id], others, " ")
            for (i = 1; i <= count; i++) if (!(others[i] in known) || at_boot[others[i]]) more = at_boot[id] = 1
        }
    }
    for (id in state) print "service\t" id "\t" state[id] "\t" restarts[id] "\t" (at_boot[id] && !never[id] ? "" : "not-at-boot")
}
AWK
}

# Reads the signs of services, the kernel's tables of sockets, and which process has which socket.
port_rules() {
    cat <<'AWK'
function number(hex, i, sum) {
    for (i = 1; i <= length(hex); i++) sum = sum * 16 + index("0123456789ABCDEF", substr(hex, i, 1)) - 1
    return sum
}
function text_of(file, command, line, all) {
    command = "tr \"\\0\\t\" \"  \" <" file
    while ((command | getline line) > 0) all = all line " "
    close(command)
    return all
}
FILENAME ~ /services$/ { if ($3 == "on-demand") on_demand[$2]; next }
FILENAME ~ /tcp6?$/ { if ($4 == "0A") listens["socket:[" $10 "]"] = "TCP " $2; next }
FILENAME ~ /udp6?$/ { if ($4 == "07") listens["socket:[" $10 "]"] = "UDP " $2; next }
$2 in listens {
    split(listens[$2], part, /[ :]/)
    delete listens[$2]
    process = substr($1, 1, length($1) - 2)
    port = number(part[3])
    program = status = text_of(process "stat")
    sub(/^[^(]*\(/, "", program); sub(/\) [^)]*$/, "", program); sub(/.*\) /, "", status); split(status, field, " ")
    groups = text_of(process "cgroup")
    unit = match(groups, /[^\/]*\.service/) ? substr(groups, RSTART, RLENGTH) : ""
    chosen = port >= lowest + 0 && port <= highest + 0 && text_of(process "cmdline") !~ "[^0-9]" port "[^0-9]"
    of_login = field[5] != 0 || (program ~ /^ssh/ && unit !~ /^ssh/) || (port >= 6010 && port < 7000 && program ~ /^sshd/)
    passing = chosen || of_login || unit in on_demand || groups ~ /kubepods/ || (part[1] == "UDP" && (port == 68 || port == 546))
    kind = passing ? "passing" : !unit && groups ~ /\.scope/ && groups !~ /(init|docker-[^\/]*|libpod-[^\/]*)\.scope/ ? "by-hand" : "open"
    name = part[1] " " port (part[2] ~ /7F$|^00000000000000000000000001000000$/ ? " (loopback)" : "")
    if (!(name in state) || !passing) state[name] = kind "\t0\t" (!unit ? program : program ~ /\// ? unit : program " in " unit)
    if (unit == "salt-api.service" && part[1] == "TCP" && !passing) print part[2], port >api
}
END { for (name in state) print "port\t" name "\t" state[name] }
AWK
}
