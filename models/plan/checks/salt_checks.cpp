#include "models/plan/checks/preflight.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/findings/diagnose.h"
#include "models/findings/restart.h"
#include "models/findings/silence.h"
#include "models/host/salt/salt_releases.h"
#include "models/plan/steps/install_steps.h"
#include "models/plan/steps/rehearsal_steps.h"

namespace saltlift {

namespace {

QList<const HostRecord *> shutOutBy(const PreflightInput &input, const Release &to)
{
    const int minimum = minimumAuthVersionAfter(*input.record.facts(), to);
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
    const Release from = input.planned.from.release().value_or(Release());
    const Release to = input.planned.to.release().value_or(Release());

    if (from.majorVersion != to.majorVersion) {
        checks << Check{
            "major", Verdict::Warn,
            Tr::tr("This changes the major version, from %1 to %2.").arg(from.majorVersion).arg(to.majorVersion),
            does<steps::Rehearse>(input.planned)
                ? Tr::tr("Read the release notes too: a rehearsal covers states, pillar and plugins.")
                : Tr::tr("Read the release notes: modules that your states or pillar use may be gone.")};
    }
    const ReleaseTraits traits = traitsOf(to);
    if (traits.supportEnds.isValid() && traits.supportEnds < input.today) {
        checks << Check{"support", Verdict::Warn,
                        Tr::tr("Support for Salt %1 ended on %2, so no further fixes are promised.")
                            .arg(to.majorVersion)
                            .arg(traits.supportEnds.toString(Qt::ISODate)),
                        Tr::tr("Plan a move to a supported major version.")};
    }
    if (const Facts &facts = *input.record.facts();
        facts.hasSaltsOwnPackages(input.planned.to) && !facts.hasSaltsOwnPackages(input.planned.from)) {
        checks << Check{
            "onedir", Verdict::Warn, Tr::tr("Salt moves from the system's Python to one of its own."),
            Tr::tr("Python modules that your states need, such as python3-pymysql, must then come from salt-pip.")};
    }
    return checks;
}

Checks pipModuleChecks(const PreflightInput &input)
{
    Checks checks;
    const QStringList &modules = input.record.facts()->pipModules;
    if (!modules.isEmpty() && changesPython(input.planned) && !input.options.reinstallPipModules) {
        checks << Check{"pip-modules", Verdict::Warn,
                        Tr::tr("A new Python would leave these modules behind: %1.").arg(someOf(modules)),
                        Tr::tr("Let the plan reinstall them (--reinstall-pip).")};
    }
    return checks;
}

Checks minionChecks(const PreflightInput &input)
{
    Checks checks;

    const Facts &facts = *input.record.facts();
    QStringList automation = facts.automation;
    for (const QString &master : input.record.masters) {
        if (const BusReport *bus = input.preflightResults.buses.of(master))
            automation << bus->schedules.value(facts.minionId);
        if (const auto failure = input.preflightResults.buses.failure(master);
            failure && master != input.planned.host.name) {
            checks << Check{"not-asked", Verdict::Warn,
                            Tr::tr("The master %1 could not be asked. %2").arg(master, *failure),
                            Tr::tr("So it is not known whether the minion answers, or what pillar has scheduled.")};
        }
    }
    automation.removeDuplicates();
    if (!automation.isEmpty()) {
        checks << Check{"automation", Verdict::Warn, Tr::tr("These could undo the change: %1.").arg(someOf(automation)),
                        Tr::tr("Make sure that no state sets Salt's version or pin back.")};
    }
    if (const auto hung = hungJob(facts)) {
        checks << Check{"jobs", Verdict::Warn, hung->summary, hung->advice};
    } else if (!facts.runningJobs.isEmpty()) {
        checks << Check{"jobs", Verdict::Warn, Tr::tr("Salt jobs are running here: %1.").arg(someOf(facts.runningJobs)),
                        Tr::tr("The host waits up to %1 s for them before its install.")
                            .arg(input.options.timeouts.saltJobs.count())};
    }
    for (const Unit &unit : facts.units) {
        if (unit.isAgent() && unit.activity == Activity::Stopped && !unit.stoppedByInstall && !facts.masterless) {
            checks << Check{"stopped", Verdict::Warn, Tr::tr("%1 is stopped.").arg(unit.name),
                            Tr::tr("The unit stays stopped, so it cannot be proven to work.")};
        }
    }
    if (!facts.proxyIds.isEmpty()) {
        QStringList units;
        for (const Unit &unit : facts.units) {
            if (unit.role == Role::Proxy && unit.activity == Activity::Active)
                units << unit.name;
        }
        checks << Check{"proxies", Verdict::Warn,
                        Tr::tr("Proxy minions run here: %1.")
                            .arg(someOf(units.size() == facts.proxyIds.size() ? units : facts.proxyIds)),
                        Tr::tr("Each that answers now must answer on the new version. Units salt-proxy@ restart with "
                               "the minion; restart any other in the command after the host (--after-host).")};
    }
    return checks;
}

Checks shutOutByMasterChecks(const PreflightInput &input)
{
    Checks checks;
    const Release to = input.planned.to.release().value_or(Release());
    const Facts &facts = *input.record.facts();
    for (const HostRecord *master : input.fleet.mastersAbove(input.record)) {
        const MasterFacts *keys = master->facts() && master->facts()->master ? &*master->facts()->master : nullptr;
        if (keys && isShutOut(facts, to, keys->minimumAuthVersion())) {
            checks << Check{"shut-out", Verdict::Warn,
                            Tr::tr("%1 shuts out Salt %2.").arg(master->host.name, to.toString()),
                            Tr::tr("The host counts as unknown until its master is rolled back too.")};
        }
    }
    return checks;
}

// A master that has nobody to serve after its install cannot show that it still serves.
Checks provableChecks(const PreflightInput &input)
{
    Checks checks;
    const Release to = input.planned.to.release().value_or(Release());

    const QString &name = input.planned.host.name;
    const BusReport *bus = input.preflightResults.buses.of(name);
    const auto failure = input.preflightResults.buses.failure(name);
    if (!input.record.facts()->master || input.planned.from == input.planned.to || (!bus && !failure))
        return checks;
    QSet<QString> left = bus ? QSet<QString>(bus->answering.begin(), bus->answering.end()) : QSet<QString>();
    for (const HostRecord *minion :
         input.options.lowerAuthFor > Seconds(0) ? QList<const HostRecord *>() : shutOutBy(input, to))
        left.remove(minion->facts()->minionId);
    if (!left.isEmpty() || (bus && bus->answering.isEmpty() && isStandby(input.record, input.fleet)))
        return checks;
    const QString cause =
        failure ? Tr::tr("The master could not be asked: %1").arg(*failure)
        : bus->answering.isEmpty()
            ? Tr::tr("No minion answers through this master.")
            : Tr::tr("Without --lower-auth, the master would shut out every minion that answers through it.");
    checks << overridable(
        {"provable", Verdict::Block, cause,
         Tr::tr("Nothing could prove the master's upgrade. Repair that, or override this with a reason (--override).")},
        {failure ? "not-asked" : "no-answer"});
    return checks;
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
    const Facts &facts = *input.record.facts();
    const bool distributions = !facts.hasSaltsOwnPackages(input.planned.to);
    for (const QString &folder : input.planned.from == input.planned.to ? QStringList() : facts.distributionPki) {
        const QString role = folder.section('/', -1);
        checks << Check{
            "keys", distributions ? Verdict::Warn : Verdict::Block,
            Tr::tr("The host's keys are in %1, where Salt's own packages do not look. Those would start with new keys.")
                .arg(folder),
            Tr::tr("Add \"pki_dir: %1\" to a file in /etc/salt/%2.d first.").arg(folder, role)};
    }
    return checks;
}

Checks restartChecks(const PreflightInput &input)
{
    Checks checks;

    const Facts &facts = *input.record.facts();
    const auto add = [&](const FindingId &id, const QString &text, const QString &remedy, const QString &evidence) {
        checks << overridable({idOf(id), Verdict::Block, text, remedy}, {evidence});
    };
    for (const Unit &unit : facts.units) {
        if (const auto foreign = foreignProgram(unit, facts))
            add(findingIds::foreignProgram, foreign->cause, foreign->advice, foreign->evidence);
        else if (const auto finding = restartUnsafe(unit, input.record, input.fleet))
            add(finding->id, finding->summary, finding->advice, finding->evidence);
    }
    if (const auto finding = shadowedPrograms(facts))
        checks << Check{idOf(finding->id), Verdict::Warn, finding->summary, finding->advice};
    return checks;
}

Checks masterChecks(const PreflightInput &input)
{
    Checks checks;
    const Release to = input.planned.to.release().value_or(Release());
    const Facts &facts = *input.record.facts();
    if (!facts.master)
        return checks;
    const QString &name = input.planned.host.name;
    if (!facts.master->runners.isEmpty()) {
        checks << overridable(
            {"runners", Verdict::Block,
             Tr::tr("An orchestration or runner is in progress: %1.").arg(someOf(facts.master->runners)),
             Tr::tr("Let the runner finish, or override this with a reason (--override).")},
            facts.master->runners);
    }
    const BusReport *bus = input.preflightResults.buses.of(name);
    if (bus && !bus->jobs.isEmpty()) {
        checks << Check{"minion-jobs", Verdict::Warn,
                        Tr::tr("Salt jobs are running on: %1.").arg(someOf(bus->jobs.keys())),
                        Tr::tr("Results that arrive while the master restarts may be lost.")};
    }
    if (const Unit *api = facts.unit(Role::Api); api && api->activity == Activity::Active)
        checks << Check{"api", Verdict::Warn, Tr::tr("salt-api is running."),
                        Tr::tr("salt-api is stopped for the install and started again.")};

    QStringList shutOut;
    QStringList lost;
    for (const HostRecord *minion : shutOutBy(input, to)) {
        // Lowering the setting lasts for the run, which does not upgrade a foreign minion.
        const bool isLost =
            minion->isForeign() || (minion->dependsOnMinion() && input.options.lowerAuthFor == Seconds(0));
        (isLost ? lost : shutOut) << minion->host.name;
    }
    if (!lost.isEmpty()) {
        checks << overridable(
            {"shut-out", Verdict::Block,
             Tr::tr("Salt %1 would shut out these minions, and Saltlift has no other way to them: %2.")
                 .arg(to.toString(), someOf(lost)),
             Tr::tr("Set minimum_auth_version on the master until they are upgraded. For minions on Linux, "
                    "--lower-auth does that for the run.")},
            lost);
    }
    if (!shutOut.isEmpty()) {
        checks << Check{"shut-out", Verdict::Warn,
                        Tr::tr("minimum_auth_version in Salt %1 shuts out: %2.").arg(to.toString(), shutOut.join(", ")),
                        input.options.lowerAuthFor > Seconds(0)
                            ? Tr::tr("The setting is lowered for the run, which reopens CVE-2025-62349 meanwhile.")
                            : Tr::tr("Those minions are cut off until they are upgraded over SSH. Or lower the setting "
                                     "for the run (--lower-auth), which reopens CVE-2025-62349 meanwhile.")};
    }
    return checks;
}

} // namespace saltlift
