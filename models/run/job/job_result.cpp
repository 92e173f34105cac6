#include "models/run/job/job_result.h"

#include "models/plan/steps/rehearsal_steps.h"

#include <QRegularExpression>

#include <algorithm>

namespace saltlift {

namespace {

constexpr int logLinesInReason = 6;

// A maintainer script prints its error just before the package manager reports the failure, and many lines can follow.
QStringList relevantLogLines(const QStringList &log)
{
    static const QRegularExpression scriptFailed(QStringLiteral(R"(^dpkg: error processing.*|.*scriptlet failed.*)"));
    const qsizetype tail = std::max<qsizetype>(0, log.size() - logLinesInReason);
    const qsizetype failure = log.indexOf(scriptFailed);
    const qsizetype from = std::max<qsizetype>(0, failure - 2);
    return (failure < 0 || from >= tail ? QStringList() : log.mid(from, std::min(failure + 2, tail) - from)) +
           log.mid(tail);
}

// A step that waits ends its log with "Gave up waiting for WHAT: WHO".
Message whyStopped(const Step &step, PackageManager manager, const QString &lastLine)
{
    const QString who = lastLine.section(": ", 1);
    if (const auto *wait = step.as<steps::AwaitSaltJobs>(); wait && !who.isEmpty()) {
        return MESSAGE(
                   "salt-job-did-not-end",
                   "The Salt job %1 did not end within %2 s. If it has hung, run there: salt-call saltutil.kill_job %3")
            .arg(who, QString::number(wait->limit.count()), who.section(' ', 1, 1));
    }
    if (const auto *wait = step.as<steps::AwaitLock>(); wait && !who.isEmpty()) {
        return MESSAGE("lock-not-released",
                       "Another package manager, process %1, did not end within %2 s. A scan says what it waits for.")
            .arg(who.section(' ', 0, 0), QString::number(wait->limit.count()));
    }
    return MESSAGE("job-stopped", "The job stopped at: %1").arg(describe(step, manager));
}

} // namespace

bool changedNothing(const PlannedHost &planned, const JobEnding &ending)
{
    const Steps done = planned.steps.mid(0, ending.failedStep.value_or(-1) + 1);
    const bool installs = does<steps::Install>(planned);
    const auto isHarmless = [installs](const Step &step) {
        using namespace steps;
        // Fetching and rehearsing are harmless only before an install. If they are the whole job, the job has failed.
        return step.is<AwaitLock, AwaitSaltJobs, SuspendStates, Backup, RecordStates, AcceptBreaks, CarryMine>() ||
               (installs && step.is<TryPin, Unpack, TakeWheels, FetchModules, steps::Rehearse, KeepTarget,
                                    KeepOldPackages, ArmGuard, TakePackages, TryInstall>());
    };
    return ending.hostBusy || (!done.isEmpty() && std::ranges::all_of(done, isHarmless));
}

Message failureOf(const PlannedHost &planned, const JobReport &report, const QString &log)
{
    // What the last step printed, without its heading.
    const QStringList lines = QString('\n' + log).section("\n== ", -1).section('\n', 1).split('\n', Qt::SkipEmptyParts);
    const JobEnding &ending = report.ending;
    const Message summary =
        ending.restartUnsafe
            ? MESSAGE("minion-would-not-restart",
                      "The minion is up, but would not survive a restart: a new process of Salt does not start.")
        : ending.failedStep ? whyStopped(planned.steps.value(*ending.failedStep), planned.manager,
                                         lines.isEmpty() ? QString() : lines.last())
        : ending.hostBusy ? MESSAGE("host-busy", "Another Saltlift job held the host.")
        : report.rebootedSince
            ? MESSAGE("job-died-with-host", "The job died when the host went down. The host has booted again since.")
            : MESSAGE("job-died", "The job died before it had finished.");
    return summary.above(relevantLogLines(lines));
}

Phase phaseAtStep(const Steps &steps, int step, Phase before)
{
    if (isCompiling(steps, step))
        return Phase::Compiling;
    using namespace steps;
    const Step current = steps.value(step);
    if (current.is<Unpack, FetchModules, KeepTarget, KeepOldPackages, Download>())
        return Phase::Downloading;
    if (current.is<Install, InstallExtras, InstallExtensions, Reinstall, ConfigurePending, DropDuplicates>())
        return Phase::Installing;
    // The operator's command after the install still counts as restarting.
    if (current.is<SettleUnits, ReloadUnits, Restart, EnsureRunning, RebootIfNeeded>() || before == Phase::Restarting)
        return Phase::Restarting;
    return Phase::Preparing;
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
                      .reason = describe(guard).above(guard.log),
                      .findings = record.findings,
                      .reverted = guard.state == GuardState::Reverted};
    // The reason already says what these findings say.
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
            .reason = (cached ? MESSAGE("downloaded", "%1 is on the host, ready to install.")
                              : MESSAGE("not-downloaded", "The packages of %1 are not on the host."))
                          .arg(planned.to.text()),
            .installed = facts->installed(),
            .findings = record.findings};
}

Seconds timeToRespond(const PlannedHost &planned, const Timeouts &timeouts)
{
    const Seconds usual = does<steps::RebootIfNeeded>(planned) ? timeouts.reboot() : timeouts.lost;
    if (!planned.host.mayUseMinion())
        return usual;
    // A minion that cannot sign in does not respond until its guard has rolled it back. Both the new minion and the old
    // one may sleep first.
    const auto *guard = findStep<steps::ArmGuard>(planned.steps);
    return usual + 2 * planned.startDelay + (guard ? guard->timeToSignIn : Seconds(0));
}

} // namespace saltlift
