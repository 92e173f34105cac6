#include "app/engine/job/host_turns.h"

#include "app/engine/run/concurrent_repair.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/run/evidence/state_proof.h"

namespace saltlift {

namespace {

// A resumed run reads the job's end a second time, and must not record the override twice.
void recordOverride(RunContext &run, const RunHost &host, const Message &block)
{
    const events::Overridden event{
        host.name(), block + ' ' + MESSAGE("overridden", "Overridden: %1").arg(run.plan().options.overrideReason),
        run.state().startedBy()};
    const auto isSame = [&](const Event &decision) {
        const auto *other = decision.as<events::Overridden>();
        return other && other->host == event.host && other->text == event.text;
    };
    if (std::ranges::none_of(run.state().decisions(), isSame))
        run.journal.record(event);
}

// No repair may run while this run changes one of its masters.
Task<std::shared_ptr<QLockFile>> lockOutRepairs(HostTurn turn)
{
    if (turn.host.planned().stage == Stage::Minions)
        co_return nullptr;
    co_return co_await takeRepairLock(turn.run.store, turn.run.clock, turn.run.state().id());
}

Task<HostResult> upgradeHost(HostTurn turn)
{
    static constexpr std::array checks{probeIsAsPlanned,   simulateInstall,       confirmMasters,    repeatPreflight,
                                       commitMasterGuards, recordHealthBeforeJob, takeMasterBaseline};
    const auto lock = co_await lockOutRepairs(turn);
    const JobEnd job = co_await runJob(turn, checks, proveUntouched);
    if (!job)
        co_return job.error();

    const PlannedHost &planned = turn.host.planned();
    const std::optional<Rehearsal> rehearsal = rehearsalInJob(planned, job->ending);
    const QList<StateCause> obstacles = rehearsal ? rehearsal->obstacles() : QList<StateCause>();
    const bool stopped = changedNothing(planned, job->ending);
    if (!obstacles.isEmpty() && !stopped)
        recordOverride(turn.run, turn.host, verdictText(*rehearsal, planned.to));
    HostResult result = co_await proveChange(turn, *job);
    if (!obstacles.isEmpty() && stopped && !job->ending.restartUnsafe &&
        planned.steps.value(job->ending.failedStep.value_or(-1)).is<steps::Rehearse>())
        result.reason = verdictText(*rehearsal, planned.to) + ' ' + remedyFor(obstacles.first());
    result.rehearsal = rehearsal;
    co_return result;
}

Task<HostResult> rollBackHost(HostTurn turn)
{
    static constexpr std::array checks{probeIsAsPlanned, simulateInstall,    askMinionVersions,     confirmMasters,
                                       repeatPreflight,  commitMasterGuards, recordHealthBeforeJob, takeMasterBaseline};
    const auto lock = co_await lockOutRepairs(turn);
    const JobEnd job = co_await runJob(turn, checks, proveUntouched);
    if (!job)
        co_return job.error();
    co_return co_await proveChange(turn, *job);
}

// A minion whose master was down shows that it needs its repair only by staying silent in its proof.
Task<std::optional<HostResult>> proveUnlessRepairIsNeeded(HostTurn turn, bool mayCheckAgain)
{
    const std::optional<HostResult> result = co_await proveUntouched(turn, mayCheckAgain);
    co_return mayCheckAgain && !isSuccess(result->outcome) && decideRepair(turn.host).starts() ? std::nullopt : result;
}

Task<HostResult> repairHost(HostTurn turn)
{
    static constexpr std::array checks{probeIsReachable, confirmMasters, compareRepairSteps, commitMasterGuards,
                                       recordHealthBeforeJob};
    const JobEnd job = co_await runJob(turn, checks, proveUnlessRepairIsNeeded);
    if (!job)
        co_return job.error();
    co_return co_await proveChange(turn, *job);
}

constexpr std::array checksBeforeFetching{probeIsAsPlanned, simulateInstall, confirmMasters, repeatPreflight};

Task<HostResult> downloadToHost(HostTurn turn)
{
    const JobEnd job = co_await runJob(turn, checksBeforeFetching, proveUntouched);
    if (!job)
        co_return job.error();
    const Message failure = failureOfJob(turn, *job);
    if (changedNothing(turn.host.planned(), job->ending))
        co_return skipped(turn.host, failure);
    if (!failure.isEmpty())
        co_return failedUnchanged(turn.host, failure);
    co_await turn.run.scanner.probe(turn.host.name());
    co_return judgeDownload(turn.host.planned(), turn.host.record());
}

Task<std::optional<HostResult>> nothingToRehearse(HostTurn turn, bool /*mayCheckAgain*/)
{
    co_return HostResult{Outcome::Current,
                         MESSAGE("already-on-version", "Already on %1.").arg(turn.host.planned().to.text())};
}

Task<HostResult> rehearseHost(HostTurn turn)
{
    const JobEnd job = co_await runJob(turn, checksBeforeFetching, nothingToRehearse);
    HostResult result = job ? judgeRehearsal(turn.host, job->ending, failureOfJob(turn, *job)) : job.error();
    if (result.rehearsal) {
        std::ignore = co_await turn.run.hosts.forgetJob(turn.host.planned().host, turn.host.run().jobId);
    } else if (!isSuccess(result.outcome)) {
        // An upgrade that waits for this rehearsal must learn that it was tried.
        result.rehearsal = Rehearsal::notMade(result.reason.firstLine());
        result.rehearsal->basis = rehearsalBasis(turn.host.planned());
    }
    co_return result;
}

Task<HostResult> turnOf(const HostTurn &turn)
{
    switch (turn.run.plan().kind) {
    case RunKind::Upgrade: return upgradeHost(turn);
    case RunKind::Rollback: return rollBackHost(turn);
    case RunKind::Repair: return repairHost(turn);
    case RunKind::Download: return downloadToHost(turn);
    case RunKind::Rehearsal: break;
    }
    return rehearseHost(turn);
}

} // namespace

Task<> runHost(RunContext &run, PingQueue &pings, RunHost host)
{
    if (!host.hasJob())
        co_await run.journal.setPhase(host.index, Phase::Checking);
    // The operator may have left the host out at this very moment.
    if (host.run().result)
        co_return;
    const HostTurn turn{run, pings, host};
    const HostResult result = co_await turnOf(turn);
    run.scanner.flush();
    run.journal.record(events::HostEnded{host.name(), result});
}

} // namespace saltlift
