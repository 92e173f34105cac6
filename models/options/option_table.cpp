#include "models/options/option_table.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

using Section = OptionSection;

QList<Option> topOptions(PlanOptions &o)
{
    return {
        {.value = &o.target,
         .key = "target",
         .flag = {"to", "VERSION",
                  Tr::tr("The release to move to; by default the fleet's target, or else the newest of the major "
                         "version that the master runs.")},
         .field = {Section::Top, Tr::tr("Version:"), Tr::tr("Newest in the master's major version")},
         .scope = OptionScope::Versions,
         .oneRun = true},
        {.value = &o.familyTargets,
         .key = "family_targets",
         .flag = {"to-family", "FAMILY=VERSION",
                  Tr::tr("For deb, rpm or suse packages: a version, \"latest\" or \"stays\". Repeatable.")},
         .field = {Section::Top, Tr::tr("On %1 hosts:"), Tr::tr("As above")},
         .scope = OptionScope::Versions,
         .oneRun = true},
        {.value = &o.packages,
         .key = "packages",
         .flag = {"packages", "FOLDER",
                  Tr::tr("Install from the debs and rpms in this folder, and need no repository.")},
         .field = {Section::Top, Tr::tr("Packages:"), Tr::tr("A folder, in place of repositories")},
         .inRollback = true,
         .oneRun = true,
         .inRehearsal = true},
        {.value = &o.ticket,
         .key = "ticket",
         .flag = {"ticket", "TEXT", Tr::tr("The change ticket's reference, for the report.")},
         .field = {Section::Top, Tr::tr("Ticket:"), Tr::tr("For the report")},
         .scope = OptionScope::AnyRun,
         .inRollback = true,
         .oneRun = true,
         .inRehearsal = true},
        {.value = &o.changePins,
         .key = "change_pins",
         .flag = {"change-pins", {}, Tr::tr("Move Salt's pins to the target, and lift holds for the install.")},
         .field = {Section::Top, Tr::tr("Move Salt's pins and holds to the target")},
         .inRollback = true},
    };
}

QList<Option> rehearsalOptions(PlanOptions &o)
{
    QList<Option> options{
        {.value = &o.rehearse,
         .key = "rehearse",
         .flag = {"rehearse", "all|sample|none",
                  Tr::tr("The hosts to rehearse before the first change. By default, when the major version or "
                         "Salt's Python changes: all, or of more than 50 a few of each kind.")},
         .field = {Section::Rehearsal, Tr::tr("Rehearse ahead:")}},
        {.value = &o.deep,
         .key = "deep",
         .flag = {"deep", {}, Tr::tr("Also compare a test=True run, which runs the states' onlyif and unless.")},
         .field = {Section::Rehearsal, Tr::tr("Also compare a test=True run")}},
        {.value = &o.extensions,
         .key = "extensions",
         .flag = {"install-extension", "NAME",
                  Tr::tr("A Salt extension or Python library to install with salt-pip. Repeatable.")},
         .field = {Section::Rehearsal, Tr::tr("Extensions:"), Tr::tr("Such as saltext-mysql")}},
        {.value = &o.wheels,
         .key = "wheels",
         .flag = {"wheels", "FOLDER", Tr::tr("Take those from the wheels in this folder, and not from an index.")},
         .field = {Section::Rehearsal, Tr::tr("Wheels:"), Tr::tr("A folder, in place of an index")}},
        {.value = &o.reinstallPipModules,
         .key = "reinstall_pip_modules",
         .flag = {"reinstall-pip", {}, Tr::tr("Reinstall the modules that were added with salt-pip.")},
         .field = {Section::Rehearsal, Tr::tr("Reinstall salt-pip modules")}},
        {.value = &o.compileAtOnce,
         .key = "compile_at_once",
         .flag = {"compile-at-once", "N", Tr::tr("The most hosts that compile against one master at once (20).")},
         .field = {Section::Rehearsal, Tr::tr("At once per master:"), Tr::tr("The usual 20")}},
    };
    for (Option &option : options)
        option.inRehearsal = true;
    return options;
}

QList<Option> waveOptions(PlanOptions &o)
{
    return {
        {.value = &o.waves,
         .key = "waves",
         .flag = {"waves", "SIZES",
                  Tr::tr("Waves of minions, such as 1,10%,50%, or 100% for one. By default one minion, then one of "
                         "each other kind, then growing waves.")},
         .field = {Section::Waves, Tr::tr("Wave sizes:"), Tr::tr("Automatic, or 1,10%,50% or 100%")}},
        {.value = &o.namedWaves,
         .key = "named_waves",
         .flag = {"wave", "NAME=TARGET",
                  Tr::tr("A wave of the minions that match, such as dev=N@dev. Repeatable; a host goes in the last "
                         "wave that matches it.")},
         .field = {Section::Waves, Tr::tr("Named waves:"),
                   Tr::tr("One wave a line, such as\ndev = N@dev\nothers = *\ndatabases = db*")},
         .inRollback = true},

        {.value = &o.canaries,
         .key = "canaries",
         .flag = {"canary", "HOSTS", Tr::tr("Minions that go first; one failure among them stops the run.")},
         .field = {Section::Waves, Tr::tr("Canaries:"), Tr::tr("Automatic, or hosts that go first")}},
        {.value = &o.moves,
         .key = "moves",
         .flag = {"move", "HOST=WAVE", Tr::tr("Put a minion in that wave. Repeatable.")},
         .oneRun = true},
        {.value = &o.leftOut,
         .key = "left_out",
         .flag = {"leave-out", "HOSTS", Tr::tr("Hosts to leave out.")},
         .scope = OptionScope::AnyRun,
         .oneRun = true,
         .inRehearsal = true},
        {.value = &o.approveWaves,
         .key = "approve_waves",
         .flag = {"approve-waves", {}, Tr::tr("Wait for an approval between waves.")},
         .field = {Section::Waves, Tr::tr("Wait for approval between waves")}},
        {.value = &o.soak,
         .key = "soak",
         .flag = {"soak", "TIME", Tr::tr("How long earlier waves are watched before the next (1m).")},
         .field = {Section::Waves, Tr::tr("Soak between:"), Tr::tr("None")}},
        {.value = &o.atOnce,
         .key = "at_once",
         .flag = {"at-once", "N", Tr::tr("The most hosts in progress at once (20).")},
         .field = {Section::Waves, Tr::tr("Hosts at once:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true,
         .inRehearsal = true},
        {.value = &o.atOncePerGroup,
         .key = "at_once_per_group",
         .flag = {"at-once-per-group", "N", Tr::tr("The most hosts of one group in progress at once.")},
         .field = {Section::Waves, Tr::tr("At once per group:"), Tr::tr("No limit")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.limitedGroups,
         .key = "limited_groups",
         .flag = {"limit-group", "GROUPS", Tr::tr("The groups that this limit is for; by default all.")},
         .field = {Section::Waves, Tr::tr("Groups to limit:"), Tr::tr("All")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.failureBudget,
         .key = "failure_budget",
         .flag = {"max-failures", "N|N%", Tr::tr("One failure more than this stops new starts (5).")},
         .field = {Section::Waves, Tr::tr("Failures allowed:"), Tr::tr("Such as 5 or 2%")},
         .scope = OptionScope::AnyRun},
    };
}

QList<Option> windowOptions(PlanOptions &o)
{
    return {
        {.value = &o.timeZone,
         .key = "time_zone",
         .flag = {"time-zone", "ZONE",
                  Tr::tr("The time zone of the maintenance window, such as Europe/Berlin; by default this machine's.")},
         .field = {Section::Window, Tr::tr("Time zone:"), Tr::tr("This machine's")}},
        {.value = &o.start,
         .key = "start",
         .flag = {"start", "WHEN", Tr::tr("The start of the maintenance window: 22:00, 2027-01-31T22:00 or +30m.")},
         .field = {Section::Window, Tr::tr("Starts:")},
         .oneRun = true},
        {.value = &o.end,
         .key = "end",
         .flag = {"end", "WHEN",
                  Tr::tr(
                      "The end of the maintenance window, or \"none\". No host starts that would not finish by then.")},
         .field = {Section::Window, Tr::tr("Ends:")},
         .oneRun = true},
        {.value = &o.hostTime,
         .key = "host_time",
         .flag = {"host-time", "TIME", Tr::tr("The time to allow for a host, in place of the measured estimate.")},
         .field = {Section::Window, Tr::tr("Time to allow for each host:"), Tr::tr("As measured")}},
    };
}

QList<Option> installOptions(PlanOptions &o)
{
    return {
        {.value = &o.suspendStates,
         .key = "suspend_states",
         .flag = {"suspend-states", {}, Tr::tr("Suspend highstate runs on each host during its job.")},
         .field = {Section::Install, Tr::tr("Suspend state runs meanwhile")},
         .inRollback = true},
        {.value = &o.noRevert,
         .key = "no_revert",
         .flag = {"no-revert", {}, Tr::tr("Leave a failed host as it is. An interrupted install is still finished.")},
         .field = {Section::Install, Tr::tr("Never go back by itself")}},
        {.value = &o.reboot,
         .key = "reboot",
         .flag = {"reboot", {}, Tr::tr("Reboot a host that asks for it, and wait for its return.")},
         .field = {Section::Install, Tr::tr("Reboot hosts that need it")}},
        {.value = &o.extraPackages,
         .key = "extra_packages",
         .flag = {"also-install", "ROLE=PACKAGES",
                  Tr::tr("Further packages for the role master, syndic or minion. Repeatable.")},
         .field = {Section::Install, Tr::tr("Also on each %1:"), Tr::tr("Packages to install")}},
    };
}

QList<Option> overrideOptions(PlanOptions &o)
{
    return {
        {.value = &o.overrideReason,
         .key = "override_reason",
         .flag = {"override", "REASON",
                  Tr::tr("Accept the blocks that the plan shows and that offer this, such as a failed rehearsal. The "
                         "reason is recorded.")},
         .field = {Section::Overrides, Tr::tr("Go ahead despite a block that offers an override, because:"),
                   Tr::tr("A reason, which the report shows")},
         .oneRun = true},
        {.value = &o.accept,
         .key = "accept",
         .flag = {"accept", "CHECK[=HOSTS]",
                  Tr::tr("With --override: accept only this check's block, or excuse the proof health, states or "
                         "answer. Repeatable.")},
         .field = {Section::Overrides, Tr::tr("Accept only:"),
                   Tr::tr("All that is shown, or such as rehearsal=web1 health")},
         .oneRun = true},
        {.value = &o.acceptMasterChanges,
         .key = "accept_master_changes",
         .flag = {"accept-master-changes",
                  {},
                  Tr::tr("Do not compare a master that failed with what it served before.")},
         .field = {Section::Overrides, Tr::tr("Accept what a failed master serves now")},
         .oneRun = true},
        {.value = &o.lowerAuthFor,
         .key = "lower_auth_for",
         .flag = {"lower-auth-for", "TIME",
                  Tr::tr(
                      "Like --lower-auth, with the time after which the master puts the setting back by itself (4h).")},
         .field = {Section::Overrides, Tr::tr("Lower minimum_auth_version for at most:"), Tr::tr("Leave it")},
         .oneRun = true},
        {.value = &o.stragglers,
         .key = "stragglers",
         .flag = {"stragglers", "ask|restore|keep",
                  Tr::tr("What to do if putting minimum_auth_version back would shut minions out (ask; restore with no "
                         "terminal).")},
         .field = {Section::Overrides, Tr::tr("If putting it back would shut minions out:")}},
    };
}

QList<Option> commandOptions(PlanOptions &o)
{
    return {
        {.value = &o.hooks.check,
         .key = "hooks.check",
         .flag = {"check", "COMMAND",
                  Tr::tr("Your own health check, run on each host before its change, after it and through soaks. It "
                         "must exit with 0.")},
         .field = {Section::Commands, Tr::tr("Health check:"), Tr::tr("Runs on each host, as root")},
         .inRollback = true},
        {.value = &o.hooks.beforeHost,
         .key = "hooks.before_host",
         .flag = {"before-host", "COMMAND", Tr::tr("Run on each host before its install.")},
         .field = {Section::Commands, Tr::tr("Before a host:"), Tr::tr("Runs there, as root")},
         .inRollback = true},
        {.value = &o.hooks.afterHost,
         .key = "hooks.after_host",
         .flag = {"after-host", "COMMAND", Tr::tr("Run on each host after its install and any reboot.")},
         .field = {Section::Commands, Tr::tr("After a host:"), Tr::tr("Runs there, as root")},
         .inRollback = true},
        {.value = &o.hooks.beforeWave,
         .key = "hooks.before_wave",
         .flag = {"before-wave", "COMMAND", Tr::tr("Run here before each wave, with its hosts on standard input.")},
         .field = {Section::Commands, Tr::tr("Before a wave:"), Tr::tr("Runs on this machine")},
         .inRollback = true},
        {.value = &o.hooks.afterWave,
         .key = "hooks.after_wave",
         .flag = {"after-wave", "COMMAND", Tr::tr("Run here after each wave.")},
         .field = {Section::Commands, Tr::tr("After a wave:"), Tr::tr("Runs on this machine")},
         .inRollback = true},
        {.value = &o.hooks.limit,
         .key = "hooks.limit",
         .flag = {"hook-timeout", "TIME", Tr::tr("The limit for each of these commands (5m).")},
         .field = {Section::Commands, Tr::tr("Each may take:")},
         .inRollback = true},
    };
}

QList<Option> timeoutOptions(PlanOptions &o)
{
    return {
        {.value = &o.timeouts.stayUp,
         .key = "patience.stay_up",
         .flag = {"stay-up", "TIME", Tr::tr("How long an agent must stay up (10s).")},
         .field = {Section::Timeouts, Tr::tr("An agent must stay up:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.timeouts.answer,
         .key = "patience.answer",
         .flag = {"answer-timeout", "TIME", Tr::tr("How long to wait for a minion's answer (2m).")},
         .field = {Section::Timeouts, Tr::tr("A minion must answer in:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.guardTime,
         .key = "guard_time",
         .flag = {"guard-time", "TIME", Tr::tr("How long a host's guard watches, and waits for a sign-in (2m).")},
         .field = {Section::Timeouts, Tr::tr("The guard watches for:"), Tr::tr("The usual 2 min")}},
        {.value = &o.timeouts.lock,
         .key = "patience.lock",
         .flag = {"lock-timeout", "TIME", Tr::tr("How long to wait for another package manager (5m).")},
         .field = {Section::Timeouts, Tr::tr("Wait for the package lock:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.timeouts.saltJobs,
         .key = "patience.salt_jobs",
         .flag = {"salt-jobs-timeout", "TIME", Tr::tr("How long a host waits for its own Salt jobs (5m).")},
         .field = {Section::Timeouts, Tr::tr("Wait for Salt's own jobs:")},
         .inRollback = true},
        {.value = &o.timeouts.job,
         .key = "patience.job",
         .flag = {"job-timeout", "TIME", Tr::tr("When a job counts as overdue (1h). A job is never cut off.")},
         .field = {Section::Timeouts, Tr::tr("A job is overdue after:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.timeouts.lost,
         .key = "patience.out_of_sight",
         .flag = {"lost-timeout", "TIME", Tr::tr("How long a host may not respond before it is unknown (5m).")},
         .field = {Section::Timeouts, Tr::tr("A host may not respond for:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
        {.value = &o.timeouts.lease,
         .key = "patience.lease",
         .flag = {"lease", "TIME", Tr::tr("How long a dead run's leases on hosts last (2m).")},
         .field = {Section::Timeouts, Tr::tr("A dead run's leases last:")},
         .scope = OptionScope::AnyRun,
         .inRollback = true},
    };
}

} // namespace

QList<Option> optionsOf(PlanOptions &options)
{
    return topOptions(options) + rehearsalOptions(options) + waveOptions(options) + windowOptions(options) +
           installOptions(options) + overrideOptions(options) + commandOptions(options) + timeoutOptions(options);
}

} // namespace saltlift
