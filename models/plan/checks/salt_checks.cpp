#include "models/plan/checks/preflight.h"

#include "models/findings/diagnose.h"
#include "models/findings/restart.h"
#include "models/findings/silence.h"
#include "models/host/salt/salt_releases.h"
#include "models/plan/steps/rehearsal_steps.h"

namespace saltlift {

namespace {

QList<const HostRecord *> shutOutBy(const PreflightInput &input)
{
    const int minimum = minimumAuthVersionAfter(input.facts(), input.planned.toRelease());
    QList<const HostRecord *> minions = input.fleet.minionsOf(input.planned.host.name);
    minions.removeIf([minimum](const HostRecord *minion) {
        const auto release = minion->facts() ? minion->facts()->installed().release() : std::nullopt;
        return !release || !isShutOut(*minion->facts(), *release, minimum);
    });
    return minions;
}

} // namespace

Checks releaseChecks(const PreflightInput &input)
{
    Checks checks;
    const Release from = input.planned.fromRelease();
    const Release to = input.planned.toRelease();
    if (from.majorVersion != to.majorVersion) {
        checks << Check{"major", Verdict::Warn,
                        MESSAGE("major-version-changes", "This changes the major version, from %1 to %2.")
                            .arg(from.majorVersion, to.majorVersion),
                        does<steps::Rehearse>(input.planned)
                            ? MESSAGE("read-release-notes-too",
                                      "Read the release notes too: a rehearsal covers states, pillar and plugins.")
                            : MESSAGE("read-release-notes",
                                      "Read the release notes: modules that your states or pillar use may be gone.")};
    }
    const ReleaseTraits traits = traitsOf(to);
    if (traits.supportEnds.isValid() && traits.supportEnds < input.today) {
        checks << Check{"support", Verdict::Warn,
                        MESSAGE("support-ended", "Support for Salt %1 ended on %2, so no further fixes are promised.")
                            .arg(to.majorVersion, traits.supportEnds.toString(Qt::ISODate)),
                        MESSAGE("plan-supported-version", "Plan a move to a supported major version.")};
    }
    if (const Facts &facts = input.facts();
        facts.hasSaltsOwnPackages(input.planned.to) && !facts.hasSaltsOwnPackages(input.planned.from)) {
        checks << Check{
            "onedir", Verdict::Warn,
            MESSAGE("python-becomes-own", "Salt moves from the system's Python to one of its own."),
            MESSAGE("install-python-modules",
                    "Python modules that your states need, such as python3-pymysql, must then come from salt-pip.")};
    }
    return checks;
}

Checks pipModuleChecks(const PreflightInput &input)
{
    const QStringList &modules = input.facts().pipModules;
    if (modules.isEmpty() || !changesPython(input.planned) || input.options.reinstallPipModules)
        return {};
    return {{"pip-modules", Verdict::Warn,
             MESSAGE("modules-left-behind", "A new Python would leave these modules behind: %1.").arg(listOf(modules)),
             MESSAGE("reinstall-modules", "Let the plan reinstall them (--reinstall-pip).")}};
}

Checks minionChecks(const PreflightInput &input)
{
    Checks checks;
    const Facts &facts = input.facts();
    QStringList automation = facts.automation;
    for (const QString &master : input.record.masters) {
        if (const BusReport *bus = input.preflightResults.buses.of(master))
            automation << bus->schedules.value(facts.minionId);
        if (const auto failure = input.preflightResults.buses.failure(master);
            failure && master != input.planned.host.name) {
            checks << Check{
                "not-asked", Verdict::Warn,
                MESSAGE("named-master-question-failed", "The master %1 could not be asked. %2").arg(master, *failure),
                MESSAGE("answer-and-schedule-unknown",
                        "So it is not known whether the minion answers, or what pillar has scheduled.")};
        }
    }
    automation.removeDuplicates();
    if (!automation.isEmpty()) {
        checks << Check{
            "automation", Verdict::Warn,
            MESSAGE("automation-could-undo", "These could undo the change: %1.").arg(listOf(automation)),
            MESSAGE("check-states-for-version", "Make sure that no state sets Salt's version or pin back.")};
    }
    if (const auto hung = hungJob(facts)) {
        checks << Check{"jobs", Verdict::Warn, hung->summary, hung->advice};
    } else if (!facts.runningJobs.isEmpty()) {
        checks << Check{"jobs", Verdict::Warn,
                        MESSAGE("salt-jobs-running", "Salt jobs are running here: %1.").arg(listOf(facts.runningJobs)),
                        MESSAGE("host-waits-for-jobs", "The host waits up to %1 s for them before its install.")
                            .arg(input.options.timeouts.saltJobs.count())};
    }
    for (const Unit &unit : facts.units) {
        if (unit.isAgent() && unit.activity == Activity::Stopped && !unit.stoppedByInstall && !facts.masterless) {
            checks << Check{
                "stopped", Verdict::Warn, MESSAGE("unit-stopped", "%1 is stopped.").arg(unit.name),
                MESSAGE("stopped-unit-unproven", "The unit stays stopped, so it cannot be proven to work.")};
        }
    }
    if (!facts.proxyIds.isEmpty()) {
        QStringList units;
        for (const Unit &unit : facts.units) {
            if (unit.role == Role::Proxy && unit.activity == Activity::Active)
                units << unit.name;
        }
        checks << Check{"proxies", Verdict::Warn,
                        MESSAGE("proxy-minions-run", "Proxy minions run here: %1.")
                            .arg(listOf(units.size() == facts.proxyIds.size() ? units : facts.proxyIds)),
                        MESSAGE("proxy-minions-must-answer",
                                "Each that answers now must answer on the new version. Units salt-proxy@ restart with "
                                "the minion; restart any other in the command after the host (--after-host).")};
    }
    return checks;
}

Checks shutOutByMasterChecks(const PreflightInput &input)
{
    Checks checks;
    const Release to = input.planned.toRelease();
    for (const HostRecord *master : input.fleet.mastersAbove(input.record)) {
        const Facts *above = master->facts();
        if (above && above->master && isShutOut(input.facts(), to, above->master->minimumAuthVersion())) {
            checks << Check{"shut-out", Verdict::Warn,
                            MESSAGE("master-shuts-out", "%1 shuts out Salt %2.").arg(master->host.name, to.toString()),
                            MESSAGE("unknown-until-master-rolled-back",
                                    "The host counts as unknown until its master is rolled back too.")};
        }
    }
    return checks;
}

// If no minion can answer through a master after its install, nothing can prove that the master works.
Checks provableChecks(const PreflightInput &input)
{
    const QString &name = input.planned.host.name;
    const BusReport *bus = input.preflightResults.buses.of(name);
    const auto failure = input.preflightResults.buses.failure(name);
    if (!input.facts().master || input.planned.from == input.planned.to || (!bus && !failure))
        return {};
    QSet<QString> stillServed = bus ? QSet<QString>(bus->answering.begin(), bus->answering.end()) : QSet<QString>();
    if (input.options.lowerAuthFor <= Seconds(0)) {
        for (const HostRecord *minion : shutOutBy(input))
            stillServed.remove(minion->facts()->minionId);
    }
    if (!stillServed.isEmpty() || (bus && bus->answering.isEmpty() && isStandby(input.record, input.fleet)))
        return {};
    const Message cause =
        failure ? MESSAGE("master-question-failed", "The master could not be asked: %1").arg(*failure)
        : bus->answering.isEmpty()
            ? MESSAGE("no-minion-answers", "No minion answers through this master.")
            : MESSAGE("all-minions-shut-out",
                      "Without --lower-auth, the master would shut out every minion that answers through it.");
    return {overridable(
        {"provable", Verdict::Block, cause,
         MESSAGE(
             "master-unprovable",
             "Nothing could prove the master's upgrade. Repair that, or override this with a reason (--override).")},
        {failure ? "not-asked" : "no-answer"})};
}

Checks duplicateIdChecks(const PreflightInput &input)
{
    Checks checks;
    for (const Finding &finding : input.record.findings) {
        if (finding.id == findingIds::duplicateId && finding.severity == Severity::Error)
            checks << Check{idOf(finding.id), Verdict::Block, finding.summary, finding.advice};
    }
    return checks;
}

Checks keyChecks(const PreflightInput &input)
{
    Checks checks;
    const Facts &facts = input.facts();
    const bool usesDistributionPackages = !facts.hasSaltsOwnPackages(input.planned.to);
    for (const QString &folder : input.planned.from == input.planned.to ? QStringList() : facts.distributionPki) {
        const QString role = folder.section('/', -1);
        checks << Check{
            "keys", usesDistributionPackages ? Verdict::Warn : Verdict::Block,
            MESSAGE(
                "keys-in-other-folder",
                "The host's keys are in %1, where Salt's own packages do not look. Those would start with new keys.")
                .arg(folder),
            MESSAGE("set-pki-dir", "Add \"pki_dir: %1\" to a file in /etc/salt/%2.d first.").arg(folder, role)};
    }
    return checks;
}

Checks restartChecks(const PreflightInput &input)
{
    Checks checks;
    const Facts &facts = input.facts();
    const auto add = [&](const FindingId &id, const Message &text, const Message &remedy, const QString &evidence) {
        checks << overridable({idOf(id), Verdict::Block, text, remedy}, {evidence});
    };
    for (const Unit &unit : facts.units) {
        if (const auto foreign = foreignProgram(unit, facts))
            add(findingIds::foreignProgram, foreign->cause, foreign->advice, foreign->evidence);
        else if (const auto finding = restartUnsafe(unit, input.record, input.fleet))
            add(finding->id, finding->summary, finding->advice, finding->evidence.text());
    }
    if (const auto finding = shadowedPrograms(facts))
        checks << Check{idOf(finding->id), Verdict::Warn, finding->summary, finding->advice};
    return checks;
}

Checks masterChecks(const PreflightInput &input)
{
    Checks checks;
    const Release to = input.planned.toRelease();
    const Facts &facts = input.facts();
    if (!facts.master)
        return checks;
    const QString &name = input.planned.host.name;
    if (!facts.master->runners.isEmpty()) {
        checks << overridable(
            {"runners", Verdict::Block,
             MESSAGE("runner-in-progress", "An orchestration or runner is in progress: %1.")
                 .arg(listOf(facts.master->runners)),
             MESSAGE("let-runner-finish", "Let the runner finish, or override this with a reason (--override).")},
            facts.master->runners);
    }
    const BusReport *bus = input.preflightResults.buses.of(name);
    if (bus && !bus->jobs.isEmpty()) {
        checks << Check{
            "minion-jobs", Verdict::Warn,
            MESSAGE("jobs-running-on-minions", "Salt jobs are running on: %1.").arg(listOf(bus->jobs.keys())),
            MESSAGE("results-may-be-lost", "Results that arrive while the master restarts may be lost.")};
    }
    if (const Unit *api = facts.unit(Role::Api); api && api->activity == Activity::Active)
        checks << Check{"api", Verdict::Warn, MESSAGE("api-running", "salt-api is running."),
                        MESSAGE("api-stopped-for-install", "salt-api is stopped for the install and started again.")};

    QStringList shutOut;
    QStringList lost;
    for (const HostRecord *minion : shutOutBy(input)) {
        // minimum_auth_version is lowered only during the run, and the run does not upgrade a foreign minion.
        const bool isLost =
            minion->isForeign() || (minion->dependsOnMinion() && input.options.lowerAuthFor == Seconds(0));
        (isLost ? lost : shutOut) << minion->host.name;
    }
    if (!lost.isEmpty()) {
        checks << overridable(
            {"shut-out", Verdict::Block,
             MESSAGE("minions-shut-out-for-good",
                     "Salt %1 would shut out these minions, and Saltlift has no other way to them: %2.")
                 .arg(to.toString(), listOf(lost)),
             MESSAGE("set-auth-version",
                     "Set minimum_auth_version on the master until they are upgraded. For minions on Linux, "
                     "--lower-auth does that for the run.")},
            lost);
    }
    if (!shutOut.isEmpty()) {
        checks << Check{
            "shut-out", Verdict::Warn,
            MESSAGE("minions-shut-out", "minimum_auth_version in Salt %1 shuts out: %2.")
                .arg(to.toString(), shutOut.join(", ")),
            input.options.lowerAuthFor > Seconds(0)
                ? MESSAGE("auth-version-lowered-for-run",
                          "The setting is lowered for the run, which reopens CVE-2025-62349 meanwhile.")
                : MESSAGE("minions-cut-off",
                          "Those minions are cut off until they are upgraded over SSH. Or lower the setting "
                          "for the run (--lower-auth), which reopens CVE-2025-62349 meanwhile.")};
    }
    return checks;
}

} // namespace saltlift
