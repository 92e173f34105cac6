#include "models/findings/diagnose.h"

#include "models/base/text.h"
#include "models/findings/restart.h"
#include "models/findings/silence.h"
#include "models/host/facts/disk_space.h"
#include "models/host/salt/package_scripts.h"

namespace saltlift {

namespace {

// A daemon that fails within this time has failed at startup, for example because its configuration does not parse.
constexpr qint64 shortLifeSeconds = 30;

QString unitEvidence(const Unit &unit)
{
    const QString state = QStringLiteral("%1: %2, %3, Result=%4, NRestarts=%5")
                              .arg(unit.name, idOf(unit.activity), idOf(unit.enablement), unit.result)
                              .arg(unit.restarts);
    return (QStringList{state} + unit.journal).join('\n');
}

bool isCrashing(const Unit &unit, const Facts &facts)
{
    if (unit.activity == Activity::Restarting)
        return true;
    if (unit.activity == Activity::Failed)
        return (unit.result == "exit-code" || unit.result == "core-dump") &&
               unit.endedAt - unit.startedAt < shortLifeSeconds;
    return unit.activity != Activity::Stopped && unit.restarts >= 2 &&
           facts.clock - unit.startedAt < std::max<qint64>(shortLifeSeconds, timeToOutlive(unit).count());
}

std::optional<RestartProblem> whyUnitFails(const Unit &unit, const Facts &facts)
{
    if (auto obstacle = whyUnitCannotStart(unit, facts))
        return obstacle;
    if (const Message shortage = diskFullForSalt(facts); !shortage.isEmpty())
        return RestartProblem{shortage, MESSAGE("free-some-space", "Free some space.")};
    return foreignProgram(unit, facts);
}

std::optional<Finding> unitNotRunning(const Unit &unit, const Facts &facts)
{
    const bool crashing = isCrashing(unit, facts);
    if (isSwitchedOff(unit) || facts.isUnusedDaemon(unit) ||
        (!crashing && unit.activity != Activity::Stopped && unit.activity != Activity::Failed))
        return std::nullopt;
    const Message summary =
        crashing ? MESSAGE("unit-crashes", "%1 exits soon after it starts.")
        : unit.stoppedByInstall
            ? MESSAGE("unit-stopped-by-install", "An install stopped %1, and never started it again.")
        : unit.result == "start-limit-hit"  ? MESSAGE("unit-start-limit", "%1 is down: systemd's start limit was hit.")
        : unit.activity == Activity::Failed ? MESSAGE("unit-failed", "%1 has failed.")
        : unit.exitedByItself               ? MESSAGE("unit-exited", "%1 has exited.")
                                            : MESSAGE("unit-stopped", "%1 is stopped.");
    const Message readLog =
        crashing ? MESSAGE("read-unit-log", "Read the unit's last log lines for the cause.") : QString();
    const RestartProblem why = whyUnitFails(unit, facts).value_or(RestartProblem{.advice = readLog});
    return Finding{crashing ? findingIds::agentCrashLoop : u"agent-down"_finding, Severity::Error,
                   join({summary.arg(unit.name), why.cause}), unitEvidence(unit), why.advice};
}

std::optional<Finding> unitStartsForeignProgram(const Unit &unit, const Facts &facts)
{
    const auto foreign = foreignProgram(unit, facts);
    if (!foreign)
        return std::nullopt;
    return Finding{findingIds::foreignProgram, unit.activity == Activity::Failed ? Severity::Error : Severity::Warning,
                   foreign->cause, foreign->evidence, foreign->advice};
}

std::optional<Finding> unitWronglyOwned(const Unit &unit, const Facts &facts)
{
    const auto owners = unexpectedOwners(unit, facts);
    if (owners.isEmpty() || !unit.unreadable.isEmpty())
        return std::nullopt;
    return Finding{u"wrong-owner"_finding, Severity::Warning,
                   MESSAGE("wrong-owner", "%1 runs as %2, but %3 owns its keys or its code.")
                       .arg(unit.name, unit.account(), owners.first()),
                   owners.keys().join('\n'),
                   MESSAGE("give-files-back-from-user", "That user can take the daemon over. Give the files back.")};
}

std::optional<Finding> unitSwitchedOff(const Unit &unit, const Facts &facts)
{
    if (unit.enablement == Enablement::Enabled || !unit.isAgent() || (unit.role == Role::Minion && facts.masterless))
        return std::nullopt;
    const bool masked = unit.enablement == Enablement::Masked;
    return Finding{masked ? u"agent-masked"_finding : u"agent-disabled"_finding, Severity::Warning,
                   (masked ? MESSAGE("unit-masked", "Somebody has masked %1.")
                           : MESSAGE("unit-disabled", "%1 is disabled, so it does not start at boot."))
                       .arg(unit.name),
                   unitEvidence(unit).section('\n', 0, 0),
                   MESSAGE("unit-left-as-it-is", "Saltlift leaves the unit that way unless you choose otherwise.")};
}

std::optional<Finding> unitRunsOldCode(const Unit &unit, const Facts &facts)
{
    if (!facts.runsOldCode(unit))
        return std::nullopt;
    const auto when = [](qint64 time) { return QDateTime::fromSecsSinceEpoch(time, Qt::UTC).toString(Qt::ISODate); };
    return Finding{
        findingIds::agentStale, Severity::Warning,
        MESSAGE("unit-stale", "%1 still runs the code from before the last install.").arg(unit.name),
        unit.program == Program::Replaced
            ? MESSAGE("program-replaced", "The program of process %1 has been replaced on disk.").arg(unit.pid)
            : MESSAGE("started-before-install", "Started %1; %2 installed %3")
                  .arg(when(unit.startedAt), facts.installed().text(), when(facts.core()->installedAt))};
}

std::optional<Finding> unitChanged(const Unit &unit, const Facts &)
{
    if (!unit.changedOnDisk || isSwitchedOff(unit))
        return std::nullopt;
    return Finding{
        findingIds::unitChanged, Severity::Warning,
        MESSAGE("unit-file-changed", "The unit file of %1 has changed since systemd read it.").arg(unit.name),
        "NeedDaemonReload=yes"};
}

std::optional<Finding> unitDuplicated(const Unit &unit, const Facts &)
{
    if (unit.strays.isEmpty())
        return std::nullopt;
    return Finding{findingIds::agentDuplicated, Severity::Warning,
                   MESSAGE("second-minion", "Another minion, or what is left of one, runs beside %1.").arg(unit.name),
                   unit.strays.join('\n')};
}

std::optional<Finding> unitCannotRead(const Unit &unit, const Facts &)
{
    if (unit.unreadable.isEmpty())
        return std::nullopt;
    return Finding{
        u"files-unreadable"_finding, unit.activity == Activity::Active ? Severity::Warning : Severity::Error,
        MESSAGE("files-unreadable", "%1 runs as %2, who cannot read some of its files.").arg(unit.name, unit.user),
        unit.unreadable.join('\n'), MESSAGE("give-files-back", "Give the files back to %1.").arg(unit.user)};
}

// Salt's own packages set KillMode=mixed on purpose, so that mode is reported only after it has killed an install.
std::optional<Finding> unitKillsUpgrades(const Unit &unit, const Facts &)
{
    if (unit.role != Role::Minion || unit.killMode == "process" || unit.enablement == Enablement::Masked)
        return std::nullopt;
    if (!unit.killedInstall.isEmpty()) {
        return Finding{
            findingIds::unsafeKillMode, Severity::Note,
            MESSAGE("dpkg-killed-with-unit", "systemd killed dpkg along with %1, which had started it.").arg(unit.name),
            "KillMode=" + unit.killMode + '\n' + unit.killedInstall,
            MESSAGE("add-kill-mode",
                    "If Salt is to upgrade itself again, add KillMode=process (--choose add-kill-mode).")};
    }
    if (unit.killMode != "control-group")
        return std::nullopt;
    return Finding{findingIds::unsafeKillMode, Severity::Note,
                   MESSAGE("unsafe-kill-mode", "An upgrade that Salt itself starts would be killed when %1 restarts.")
                       .arg(unit.name),
                   "KillMode=control-group",
                   MESSAGE("own-upgrades-are-safe", "Saltlift's own upgrades are safe from this.")};
}

} // namespace

bool isSwitchedOff(const Unit &unit)
{
    return unit.enablement == Enablement::Masked ||
           (unit.enablement == Enablement::Disabled && unit.activity == Activity::Stopped);
}

std::optional<Finding> restartUnsafe(const Unit &unit, const HostRecord &record, const Fleet &fleet)
{
    const auto risk = isCrashing(unit, *record.facts()) ? std::nullopt : riskOfRestart(unit, record, fleet);
    if (!risk)
        return std::nullopt;
    return Finding{
        findingIds::restartUnsafe, Severity::Warning,
        MESSAGE("restart-unsafe", "%1 is up, but would not survive a restart. %2").arg(unit.name, risk->cause),
        risk->evidence, risk->advice};
}

std::optional<Finding> hungJob(const Facts &facts)
{
    const auto age = [&](const Work &work) { return work.age(facts.clock); };
    const auto oldest = std::ranges::max_element(facts.jobWork, {}, age);
    if (oldest == facts.jobWork.end() || (age(*oldest) < std::chrono::hours(2) && !oldest->suspended))
        return std::nullopt;
    return Finding{u"job-hung"_finding, Severity::Warning,
                   MESSAGE("job-hung", "The Salt job %1 %2.").arg(oldest->name, oldest->describe(facts.clock)),
                   facts.runningJobs.join('\n'),
                   MESSAGE("end-hung-job",
                           "An upgrade waits for it, and so does any state run. If it has hung, run there: salt-call "
                           "saltutil.kill_job %1")
                       .arg(shellQuote(oldest->name.section(' ', 1)))};
}

std::optional<Finding> shadowedPrograms(const Facts &facts)
{
    if (facts.shadowingPrograms.isEmpty())
        return std::nullopt;
    return Finding{
        u"shadowed-program"_finding, Severity::Warning,
        MESSAGE("shadowed-programs", "These come before the package's own programs on the path: %1.")
            .arg(listOf(facts.shadowingPrograms)),
        facts.shadowingPrograms.join('\n'),
        MESSAGE("remove-shadowing-programs",
                "Saltlift calls the package's, but people and scripts get these. Remove them if pip left them.")};
}

std::chrono::seconds timeToOutlive(const Unit &unit)
{
    // An agent that ran for longer than this did not fail at startup, and waiting that long again would be too slow.
    constexpr qint64 longest = 300;
    const qint64 lifetime = unit.lastLifetime;
    return std::chrono::seconds(lifetime > 0 && lifetime <= longest ? lifetime + lifetime / 4 + 5 : 0);
}

Findings agentFindings(const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    Findings findings;
    for (const auto rule : {unitStartsForeignProgram, unitCannotRead, unitWronglyOwned, unitNotRunning, unitRunsOldCode,
                            unitDuplicated, unitChanged, unitSwitchedOff, unitKillsUpgrades}) {
        for (const Unit &unit : facts.units)
            addIfFound(findings, rule(unit, facts));
    }
    for (const Unit &unit : facts.units)
        addIfFound(findings, restartUnsafe(unit, record, fleet));
    addIfFound(findings, hungJob(facts));
    addIfFound(findings, shadowedPrograms(facts));
    if (canBeAsked(record) && !record.seen.busError.isEmpty()) {
        findings << Finding{findingIds::agentSilent, Severity::Error,
                            MESSAGE("master-silent", "salt-master is up but does not answer.") +
                                (record.seen.publishesNothing ? ' ' + record.seen.busError : QString()),
                            record.seen.busError + '\n' + unitEvidence(*facts.unit(Role::Master))};
    }
    const Unit *minion = facts.unit(Role::Minion);
    if (!minion)
        return findings;
    if (const auto silence = silenceOf(record, fleet); silence && !isCrashing(*minion, facts)) {
        findings << Finding{
            findingIds::agentSilent, Severity::Error,
            MESSAGE("minion-silent", "%1 is up but does not answer. %2").arg(minion->name, silence->cause),
            unitEvidence(*minion), silence->advice};
    }
    if (record.seen.lacksGrains) {
        findings << Finding{findingIds::grainsMissing, Severity::Warning,
                            MESSAGE("grains-missing", "%1 answers, but has no os grains, so pkg and most states fail.")
                                .arg(minion->name),
                            "grains.get os_family: ''",
                            MESSAGE("look-for-custom-grain",
                                    "If a refresh does not help, look for a custom grain that takes their place.")};
    }
    if (answersWithOtherRelease(record) && !facts.runsOldCode(*minion) && facts.databaseClean() &&
        !foreignProgram(*minion, facts)) {
        findings << Finding{findingIds::agentStale, Severity::Warning,
                            MESSAGE("answers-as-other-version", "%1 answers as %2, though %3 is installed.")
                                .arg(minion->name, record.seen.answered.text(), facts.installed().text()),
                            "test.version: " + record.seen.answered.text()};
    }
    return findings;
}

bool answersWithOtherRelease(const HostRecord &record)
{
    return record.seen.ping == PingResult::Answers && record.facts()->core() &&
           record.seen.answered.release() != record.facts()->installed().release();
}

} // namespace saltlift
