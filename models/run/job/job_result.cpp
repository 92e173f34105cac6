#include "models/run/job/job_result.h"

#include "models/base/tr.h"
#include "models/plan/steps/install_steps.h"
#include "models/plan/steps/rehearsal_steps.h"

#include <QRegularExpression>

#include <algorithm>

namespace saltlift {

namespace {

constexpr int logLinesInReason = 6;

// A maintainer script says why it fails just before the package manager says that it has, and much can follow that.
QStringList tellingLines(const QStringList &log)
{
    static const QRegularExpression scriptFailed(QStringLiteral(R"(^dpkg: error processing.*|.*scriptlet failed.*)"));
    const qsizetype tail = std::max<qsizetype>(0, log.size() - logLinesInReason);
    const qsizetype failure = log.indexOf(scriptFailed);
    const qsizetype from = std::max<qsizetype>(0, failure - 2);
    return (failure < 0 || from >= tail ? QStringList() : log.mid(from, std::min(failure + 2, tail) - from)) +
           log.mid(tail);
}

// A step that waits ends its log with "Gave up waiting for WHAT: WHO".
QString whyStopped(const Step &step, PackageManager manager, const QString &lastLine)
{
    const QString who = lastLine.section(": ", 1);
    if (step.verb == Verb::AwaitSaltJobs && !who.isEmpty()) {
        return Tr::tr(
                   "The Salt job %1 did not end within %2 s. If it has hung, run there: salt-call saltutil.kill_job %3")
            .arg(who, step.arguments.value(0), who.section(' ', 1, 1));
    }
    if (step.verb == Verb::AwaitLock && !who.isEmpty()) {
        return Tr::tr("Another package manager, process %1, did not end within %2 s. A scan says what it waits for.")
            .arg(who.section(' ', 0, 0), step.arguments.value(0));
    }
    return Tr::tr("The job stopped at: %1").arg(describe(step, manager));
}

} // namespace

bool changedNothing(const PlannedHost &planned, const JobEnding &ending)
{
    const Steps done = planned.steps.mid(0, ending.failedStep.value_or(-1) + 1);
    static const QList<Verb> harmless{Verb::AwaitLock,    Verb::AwaitSaltJobs, Verb::SuspendStates, Verb::Backup,
                                      Verb::RecordStates, Verb::AcceptBreaks,  Verb::CarryMine};
    // Where the job is meant to do no more than this, to fail at it is a failure.
    static const QList<Verb> beforeAnInstall{
        Verb::TryPin,     Verb::Unpack,          Verb::TakeWheels, Verb::FetchModules, Verb::Rehearse,
        Verb::KeepTarget, Verb::KeepOldPackages, Verb::ArmGuard,   Verb::TakePackages, Verb::TryInstall};
    const bool installs = does(planned, Verb::Install);
    return ending.hostBusy || (!done.isEmpty() && std::ranges::all_of(done, [&](const Step &step) {
               return harmless.contains(step.verb) || (installs && beforeAnInstall.contains(step.verb));
           }));
}

QString failureOf(const PlannedHost &planned, const JobReport &report, const QString &log)
{
    // What the last step printed, without its heading.
    const QStringList lines = QString('\n' + log).section("\n== ", -1).section('\n', 1).split('\n', Qt::SkipEmptyParts);
    const JobEnding &ending = report.ending;
    const QString summary =
        ending.restartUnsafe
            ? Tr::tr("The minion is up, but would not survive a restart: a new process of Salt does not start.")
        : ending.failedStep    ? whyStopped(planned.steps.value(*ending.failedStep), planned.manager,
                                         lines.isEmpty() ? QString() : lines.last())
           : ending.hostBusy ? Tr::tr("Another Saltlift job held the host.")
        : report.rebootedSince ? Tr::tr("The job died when the host went down. The host has booted again since.")
                               : Tr::tr("The job died before it had finished.");
    return (QStringList{summary} + tellingLines(lines)).join('\n');
}

Phase phaseAtStep(const Steps &steps, int step, Phase before)
{
    if (isCompiling(steps, step))
        return Phase::Compiling;
    switch (steps.value(step).verb) {
    case Verb::Unpack:
    case Verb::FetchModules:
    case Verb::KeepTarget:
    case Verb::KeepOldPackages:
    case Verb::Download: return Phase::Downloading;
    case Verb::Install:
    case Verb::InstallExtras:
    case Verb::InstallPipModules:
    case Verb::InstallExtensions:
    case Verb::Reinstall:
    case Verb::ConfigurePending:
    case Verb::DropDuplicates: return Phase::Installing;
    case Verb::SettleUnits:
    case Verb::ReloadUnits:
    case Verb::Restart:
    case Verb::EnsureRunning:
    case Verb::RebootIfNeeded: return Phase::Restarting;
    // The command after the install is no step back to preparing.
    default: return before == Phase::Restarting ? before : Phase::Preparing;
    }
}

void noteWhatRuns(HostResult &result, const PlannedHost &planned, const Facts &facts)
{
    const Unit *agent = facts.unit(facts.has(Role::Master) ? Role::Master : Role::Minion);
    result.agentDown = agent && agent->activity != Activity::Active;
    if (agent && !result.agentDown)
        result.running = facts.runsOldCode(*agent) ? planned.from : facts.installed();
}

HostResult judgeAutoRollback(const PlannedHost &planned, const HostRecord &record, const GuardRecord &guard)
{
    HostResult result{.outcome = Outcome::Failed,
                      .reason = (QStringList{describe(guard)} + guard.log).join('\n'),
                      .findings = record.findings,
                      .reverted = guard.state == GuardState::Reverted};
    // The reason says as much.
    result.findings.removeIf(
        [](const Finding &finding) { return finding.id == findingIds::reverted || finding.id == findingIds::guard; });
    if (const Facts *facts = record.facts()) {
        result.installed = facts->installed();
        noteWhatRuns(result, planned, *facts);
    }
    return result;
}

HostResult judgeDownload(const PlannedHost &planned, const HostRecord &record)
{
    const Facts *facts = record.facts();
    if (!facts)
        return {.outcome = Outcome::Unknown, .reason = record.seen.error->message};
    const bool cached = !facts->packages.isEmpty() && std::ranges::all_of(facts->packages, [&](const Package &package) {
        return package.cached.contains(planned.to);
    });
    return {.outcome = cached ? Outcome::Downloaded : Outcome::Failed,
            .reason = (cached ? Tr::tr("%1 is on the host, ready to install.")
                              : Tr::tr("The packages of %1 are not on the host."))
                          .arg(planned.to.text()),
            .installed = facts->installed(),
            .findings = record.findings};
}

Seconds timeToRespond(const PlannedHost &planned, const Timeouts &timeouts)
{
    const Seconds usual = does(planned, Verb::RebootIfNeeded) ? timeouts.reboot() : timeouts.lost;
    // A minion that cannot sign in is out of sight until its guard has gone back.
    const auto guard = std::ranges::find(planned.steps, Verb::ArmGuard, &Step::verb);
    const bool waits = planned.host.route != Route::Ssh && guard != planned.steps.end();
    // Both the new minion and the old may sleep first.
    const Seconds asleep = planned.host.route != Route::Ssh ? 2 * planned.startDelay : Seconds(0);
    return usual + asleep + Seconds(waits ? guard->arguments.value(4).toInt() : 0);
}

} // namespace saltlift
