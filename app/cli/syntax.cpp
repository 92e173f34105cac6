#include "app/cli/syntax.h"

#include "app/cli/commands/commands.h"
#include "models/base/tr.h"
#include "models/options/option_table.h"

namespace saltlift::cli {

namespace {

using Options = QList<OptionSpec>;

Options planOptionSpecs(std::initializer_list<OptionScope> scopes, bool ofRehearsal = false)
{
    PlanOptions unused;
    Options specs;
    for (const Option &option : optionsOf(unused)) {
        if (std::ranges::find(scopes, option.scope) == scopes.end() ||
            (ofRehearsal && !option.inRehearsal && option.field.section != OptionSection::Timeouts))
            continue;
        if (option.points(unused.lowerAuthFor))
            specs << OptionSpec{
                "lower-auth",
                {},
                Tr::tr("Lower minimum_auth_version for the run. This reopens CVE-2025-62349 meanwhile.")};
        specs << OptionSpec{option.flag.name, option.flag.valueName, option.flag.help};
    }
    return specs;
}

Options limitOptions()
{
    Options specs = planOptionSpecs({OptionScope::AnyRun, OptionScope::Rollout});
    specs.removeIf(
        [](const OptionSpec &spec) { return !QStringList{"end", "at-once", "max-failures"}.contains(spec.name); });
    return specs;
}

Options profileOptions()
{
    return {{"profile", "FILE", Tr::tr("A plan's settings. Options beside it win.")},
            {"without", "OPTIONS", Tr::tr("Ignore these settings of the profile.")},
            {"like-last", {}, Tr::tr("Start from the settings of the fleet's last upgrade.")}};
}

Options runOptions()
{
    return {
        {"take-over", {}, Tr::tr("Take the hosts over from another run that holds them.")},
        {"notify", "json|slack", Tr::tr("Post to the webhook when the run ends, stops or waits.")},
        {"webhook-fd", "FD", Tr::tr("Read the webhook's address from this descriptor, and not from the keychain.")}};
}

QString optionLines(const Options &options)
{
    QString text;
    for (const OptionSpec &option : options) {
        const QString name = (option.shortName.isEmpty() ? "    --" : '-' + option.shortName + ", --") + option.name +
                             ' ' + option.valueName;
        text += "  " + name.leftJustified(34) + ' ' + option.help + '\n';
    }
    return text;
}

} // namespace

QList<OptionSpec> commonOptions()
{
    return {{"inventory", "FILE", Tr::tr("A roster, an Ansible inventory, a spreadsheet or a list of hosts."), "i"},
            {"fleet", "NAME", Tr::tr("A fleet that was saved in the window, in place of a file.")},
            {"ssh-config", "FILE", Tr::tr("The SSH configuration, as for ssh -F."), "F"},
            {"route", "ssh|master|auto", Tr::tr("How to reach the minions. Masters are always reached over SSH.")},
            {"target", "EXPR", Tr::tr("Only the hosts that match, as in Salt: web*, L@a,b, G@os:Debian, N@group.")},
            {"state-dir", "DIR", Tr::tr("Where the history is kept.")},
            {"json", {}, Tr::tr("Print one JSON document.")},
            {"yes", {}, Tr::tr("Change hosts without asking first."), "y"},
            {"connections", "N", Tr::tr("The most logins in progress at once (64).")},
            {"connect-timeout", "TIME", Tr::tr("How long a login may take (15s).")},
            {"password-fd", "FD", Tr::tr("Read the SSH password from this descriptor.")},
            {"sudo-password-fd", "FD", Tr::tr("Read sudo's password from this descriptor.")},
            {"passphrase-fd", "FD", Tr::tr("Read the keys' passphrase from this descriptor.")},
            {"remember", {}, Tr::tr("Keep the secrets given now in the system keychain.")},
            {"help", {}, Tr::tr("Show this help."), "h"},
            {"version", {}, Tr::tr("Show the version.")}};
}

QList<CommandSpec> commands()
{
    const OptionSpec output{"output", "FILE", Tr::tr("The file to write."), "o"};
    const OptionSpec plan{"plan", "FILE", Tr::tr("A saved plan.")};
    const OptionSpec refresh{"refresh", {}, Tr::tr("Update the hosts' package lists first.")};
    const OptionSpec probes{"at-once", "N", Tr::tr("The most hosts that are probed at once (1000).")};
    const OptionSpec dryRun{"dry-run", {}, Tr::tr("Show what would run, and change nothing.")};
    const Options versions = planOptionSpecs({OptionScope::Versions});
    const Options rollout = planOptionSpecs({OptionScope::AnyRun, OptionScope::Rollout});
    const Options planning = versions + rollout + profileOptions() + Options{refresh};
    const OptionSpec wholeChange{"whole-change", {}, Tr::tr("With all runs of its ticket, and its retries.")};
    return {
        {"hosts",
         {},
         Tr::tr("List the inventory as understood, without connecting."),
         {{"from-master", "HOST", Tr::tr("Ask this master, as user@host:port, for its minions.")},
          {"output", "FILE", Tr::tr("Write the hosts as a salt-ssh roster."), "o"}},
         listHosts},
        {"scan", {}, Tr::tr("Show versions and findings."), {refresh, probes}, scanHosts},
        {"triage",
         {},
         Tr::tr("Group the flagged hosts by cause, each with its repair."),
         {refresh, probes},
         showTriage},
        {"target", "[VERSION|none]", Tr::tr("Show or set the version that the fleet should run."), {}, setTarget},
        {"overview",
         {},
         Tr::tr("Count the hosts at the target, behind and broken: by group, by master and over past runs."),
         {refresh, probes},
         showOverview},
        {"check",
         {},
         Tr::tr("Exit 0 only if no host has an update pending, skew or a fault."),
         versions + Options{refresh, probes},
         checkHosts},
        {"plan",
         {},
         Tr::tr("Show stages, waves, preflight results and what will run. Installs nothing."),
         planning + Options{output, plan},
         showPlan},
        {"profile",
         {},
         Tr::tr("Write the given settings as a profile."),
         rollout + profileOptions() + Options{output},
         saveProfile},
        {"rehearse",
         {},
         Tr::tr("Show what an upgrade would break: compile states and pillar under both versions, in a sandbox."),
         versions + planOptionSpecs({OptionScope::AnyRun, OptionScope::Rollout}, true) + profileOptions() +
             runOptions() +
             Options{refresh,
                     plan,
                     {"write-fix", "FOLDER",
                      Tr::tr("Write the missing modules, and a profile with the extensions, into this new folder. Then "
                             "say what is left.")}},
         rehearse},
        {"download",
         {},
         Tr::tr("Download a plan's packages to the hosts ahead of time."),
         planning + runOptions() + Options{plan},
         download},
        {"upgrade",
         {},
         Tr::tr("Upgrade: masters first, then minions."),
         planning + runOptions() + Options{plan},
         upgrade},
        {"repair",
         {},
         Tr::tr("Repair the flagged hosts."),
         Options{dryRun,
                 {"host", "ADDRESS", Tr::tr("One host, as user@host:port; needs no inventory.")},
                 {"cause", "IDS", Tr::tr("Only the hosts with this cause, as triage names it.")},
                 {"choose", "CHOICES",
                  Tr::tr("Also: unmask, enable, unhold, add-kill-mode, remove-kill-mode, go-back, restore-owner, "
                         "restore-setting, move-source.")},
                 {"mirror", "ADDRESS", Tr::tr("For move-source: your mirror, in place of Salt's repository.")},
                 {"mirror-suite", "SUITE", Tr::tr("Its suite and components, for apt (stable main).")},
                 {"mirror-key", "ADDRESS", Tr::tr("Where the hosts can fetch its key; by default from Salt.")},
                 {"mirror-fingerprint", "HEX", Tr::tr("That key's fingerprint; by default that of Salt's.")}} +
             planOptionSpecs({OptionScope::AnyRun}) + runOptions(),
         repair},
        {"resume", "[RUN]", Tr::tr("Continue an unfinished run."), limitOptions() + runOptions(), resume},
        {"retry", "[RUN]",
         Tr::tr("Try again the hosts that a run left failed or skipped, failed canaries first. Options replace the "
                "run's own."),
         rollout + runOptions() + Options{dryRun}, retry},
        {"rollback", "[RUN]", Tr::tr("Take an upgrade's hosts back to their earlier versions, minions first."),
         rollout + runOptions() + Options{dryRun, wholeChange}, rollBack},
        {"status",
         "[RUN]",
         Tr::tr("Show what a run waits for, its earlier waves, its failures and the next hosts."),
         {},
         showStatus},
        {"approve", "[RUN]", Tr::tr("Let the next wave start."), {}, steer},
        {"pause", "[RUN]", Tr::tr("Start no further host for now."), {}, steer},
        {"continue", "[RUN]", Tr::tr("End a pause."), {}, steer},
        {"stop", "[RUN]", Tr::tr("Stop after the current hosts."), {}, steer},
        {"skip", "HOST [RUN]", Tr::tr("Leave a waiting host out of a run."), {}, steer},
        {"move", "HOST WAVE [RUN]", Tr::tr("Move a waiting minion to another wave."), {}, steer},
        {"limits", "[RUN]", Tr::tr("Change a run's end time, number at once or failure budget."), limitOptions(),
         steer},
        {"rejoin", "HOST [RUN]", Tr::tr("Give a skipped or repaired host another turn in the run."), {}, steer},
        {"stragglers", "restore|keep [RUN]", Tr::tr("Decide whether minimum_auth_version is put back now."), {}, steer},
        {"runs", {}, Tr::tr("List past runs."), {}, listRuns},
        {"log",
         "HOST [RUN]",
         Tr::tr("Print a host's log."),
         {{"times", {}, Tr::tr("With the time at which each line was read.")}},
         printLog},
        {"report",
         "[RUN]",
         Tr::tr("Export a report; of the latest run by default."),
         {output,
          {"format", "html|pdf|csv|json|md", Tr::tr("By default the file's ending, or else md.")},
          plan,
          {"ticket", "TEXT", Tr::tr("All runs of this ticket.")},
          wholeChange,
          {"current", {}, Tr::tr("The fleet as it stands, after a scan.")}},
         report},
        {"prune",
         {},
         Tr::tr("Remove old runs, and with an inventory old job folders on its hosts."),
         {{"older-than", "TIME", Tr::tr("What counts as old (90d).")}},
         prune},
        {"webhook",
         "set|forget",
         Tr::tr("Keep the webhook's address, read from standard input, in the keychain."),
         {},
         keepWebhook},
        {"forget", {}, Tr::tr("Remove all remembered passwords from the keychain."), {}, forgetSecrets},
    };
}

QString helpText(const CommandSpec *command)
{
    if (command) {
        return Tr::tr("Usage: saltlift-cli %1 [OPTIONS]").arg((command->name + ' ' + command->operands).trimmed()) +
               "\n\n" + command->help + "\n\n" + optionLines(command->options + commonOptions());
    }
    QString text = Tr::tr("Usage: saltlift-cli %1 [OPTIONS]").arg("COMMAND") + "\n\n";
    for (const CommandSpec &each : commands())
        text += "  " + (each.name + ' ' + each.operands).leftJustified(34) + ' ' + each.help + '\n';
    return text + '\n' + optionLines(commonOptions()) + '\n' +
           Tr::tr("Exit codes: 0 success; 1 a host failed, was left undone or has an error; 2 bad usage or input; 3 "
                  "refused before any change. Each command has its own --help.") +
           '\n';
}

} // namespace saltlift::cli
