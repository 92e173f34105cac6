# shellcheck shell=sh
# Cuts the entries that Saltlift needs out of Salt's configuration files, for a YAML reader on the other side.

# cut_entries FILE... prints "file<TAB>line" for the lines of those entries. Each is a word or a list of words, so one
# that holds a key of its own is replaced by a line that cannot be read: that key's value could be a secret.
# It ends its subshell, with a failure unless the files are so plain that Salt has nothing to add.
cut_entries() {
    exec awk -v keys='id|master|master_port|master_type|file_client|use_master_when_local|append_domain|minion_id_caching|user|pki_dir|cachedir|sock_dir|log_file|include|default_include|interface|syndic_master|cluster_id|cluster_pki_dir|gpg_keydir|minimum_auth_version' '
        function put(lead, text) {
            sub(/[ \t]#.*/, "", text)
            if (lead text !~ /^((id|master): *| *- +)("[-A-Za-z0-9._:]+"|\047[-A-Za-z0-9._:]+\047|[-A-Za-z0-9._:]*) *$/) unusual = 1
            print FILENAME "\t" lead (text ~ /:[ \t]|[{]|["\047]:/ ? "{" : text)
        }
        function start(text) {
            wanted = match(text, "^[ \t]*[\"\047]?(" keys ")[\"\047]?[ \t]*:")
            if (wanted) put(substr(text, 1, RLENGTH) " ", substr(text, RLENGTH + 1))
        }
        function flow(text, i, c) {
            for (i = 1; i <= length(text); i++) {
                c = substr(text, i, 1)
                if (quote == "" && c == "#" && (i == 1 || substr(text, i - 1, 1) ~ /[ \t]/)) break
                if (quote == "\"" && c == "\\") c = c substr(text, ++i, 1)
                else if (quote != "") quote = c == quote ? "" : quote
                else if (c ~ /["\047]/ && entry ~ /(^|[:,{[])[ \t]*$/) quote = c
                else if (c ~ /[[{]/ && nesting++ == 0) continue
                else if ((c ~ /[]}]/ && --nesting == 0) || (c == "," && nesting == 1)) {
                    sub(/^[ \t]+/, "", entry); start(entry); entry = ""; continue
                }
                entry = entry c
            }
            entry = entry " "
        }
        BEGIN { RS = "\r*\n|\r" }
        FNR == 1 { indent = -1; wanted = nesting = 0; entry = quote = ""; sub(/^\357\273\277/, "") }
        { sub(/^---( +|$)/, "") }
        /^[ \t]*(#|$)|^(%|\.\.\.)/ { next }
        indent < 0 { match($0, /^ */); indent = RLENGTH; braces = $0 ~ /^ *[{]/; if (indent || braces) unusual = 1 }
        braces { flow($0); next }
        { $0 = substr($0, indent + 1) }
        /^[ \t]*user:|(state|pkg|cmd)\.[a-z]|^id: *([^A-Za-z"\047]|[A-Za-z][A-Za-z]?[A-Za-z]? *$)/ { unusual = 1 }
        /^(root_dir|pidfile|hash_id|reactor|startup_states|append_minionid|random_startup_delay|process_count_max)/ { unusual = 1 }
        /^[] \t-]/ { if (wanted) put("", $0); next }
        { if ($0 !~ /^[a-z_0-9.]+:( |$)/) unusual = 1; start($0) }
        END { exit unusual }' "$@" </dev/null
}
