#include "app/engine/job/host_job.h"

#include "app/engine/job/guard_client.h"
#include "app/engine/job/job_watcher.h"
#include "app/engine/proof/prover.h"
#include "models/plan/checks/route_checks.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/run/schedule/wave_gate.h"

namespace saltlift {

namespace {

constexpr int mostStarts = 3;

// Asking a host to start one id twice runs the job once. The decision's reason holds the error, if there was one.
Task<Decision> startOnce(RunContext &run, RunHost host, bool withdrawn)
{
    if (!host.hasJob() || withdrawn) {
        const QString id = QStringLiteral("%1-%2").arg(run.state().id()).arg(run.random.generate(), 8, 16, QChar('0'));
        const Event intent = events::JobPrepared{.host = host.name(), .job = id};
        co_await run.journal.record(intent, Store::Durability::PowerCut);
    }
    co_await run.journal.setPhase(host.index,
                                  isCompiling(host.planned().steps, 0) ? Phase::Compiling : Phase::Preparing);
    const int wave = host.run().wave;
    const Seconds soak = servesAsCanary(run.state(), wave) ? run.plan().soakBefore(wave + 1) : Seconds(0);
    const QByteArray script = jobScript(host.run().jobId, host.planned(), run.plan().kind, run.timeouts().lock, soak);
    const Purpose purpose = isConfidential(host.planned()) ? Purpose::Confidential : Purpose::Work;
    const auto reply =
        co_await run.hosts.startJob(host.planned().host, host.run().jobId, script, run.leases.request(), purpose);
    if (const Message refusal = reply ? Leases::refusal(host.name(), reply->lease) : QString(); !refusal.isEmpty())
        co_return Decision::skip(refusal);
    Decision started = Decision::start();
    started.reason = reply ? reply->error : reply.error().message;
    co_return started;
}

} // namespace

// Only the job's folder shows whether a job has started. A start request that seemed lost may have arrived late, and
// may be why the host looks different. So the job is looked for again after every decision.
Task<JobEnd> runJob(HostTurn turn, std::span<const FinalCheck> checks, WithoutJob withoutJob)
{
    RunContext &run = turn.run;
    const RunHost &host = turn.host;
    WatchedJob job = co_await watchJob(run, host, LateStart::Allowed);
    for (int starts = 1; isAbsent(job); ++starts) {
        const DeliveryProgress progress = std::bind_front(run.progress, host.name());
        const std::optional<Message> undelivered = co_await run.delivery.deliver(run.plan(), host.planned(), progress);
        Decision decision = Decision::skip(undelivered.value_or(QString()));
        if (!undelivered)
            decision = co_await checkAgain(run, host, checks);
        if (decision.starts())
            decision = co_await startOnce(run, host, job->withdrawn);
        const LateStart late = decision.starts() && starts < mostStarts ? LateStart::Allowed : LateStart::Withdrawn;
        job = co_await watchJob(run, host, late);
        if (!isAbsent(job))
            break;
        if (decision.kind == Decision::Kind::Skip)
            co_return skipped(host, decision.reason);
        if (decision.kind == Decision::Kind::OnlyProve) {
            const std::optional<HostResult> result = co_await withoutJob(turn, starts < mostStarts);
            if (result)
                co_return *result;
        } else if (starts == mostStarts) {
            co_return failedUnchanged(
                host, MESSAGE("job-not-started", "The host's job did not start. %1").arg(decision.reason));
        }
    }
    if (!job)
        co_return HostResult{.outcome = Outcome::Unknown, .reason = job.error()};
    co_return *job;
}

Message failureOfJob(const HostTurn &turn, const JobReport &report)
{
    if (report.succeeded())
        return {};
    return failureOf(turn.host.planned(), report, turn.run.store.log(turn.run.state().id(), turn.host.name()));
}

HostResult failedUnchanged(const RunHost &host, const Message &reason)
{
    return {.outcome = Outcome::Failed, .reason = reason, .installed = host.planned().from};
}

Task<std::optional<HostResult>> proveUntouched(HostTurn turn, bool /*mayCheckAgain*/)
{
    const RunHost &host = turn.host;
    const ProofInputs inputs{{host.planned().keptStopped}};
    HostResult result = co_await prove(turn.run, turn.pings, host, inputs);
    if (isSuccess(result.outcome) && !host.planned().onlyProves() && !host.run().hadEarlierJob) {
        result.outcome = Outcome::Current;
        result.reason =
            MESSAGE("no-change-needed", "The host needed no change when its turn came. %1").arg(result.reason);
    }
    co_return result;
}

Task<HostResult> proveChange(HostTurn turn, const JobReport &report)
{
    const Message failure = failureOfJob(turn, report);
    if (changedNothing(turn.host.planned(), report.ending))
        co_return skipped(turn.host, failure);
    if (report.triedRollback())
        co_return co_await resultOfAutoRollback(turn.run, turn.host, *report.guard);
    const ProofInputs inputs = ProofInputs::afterJob(report, failure);
    HostResult result = co_await prove(turn.run, turn.pings, turn.host, inputs);
    result.leftovers = report.ending.leftovers;
    if (isSuccess(result.outcome))
        co_return result;
    const std::optional<HostResult> afterRollback = co_await awaitGuard(turn.run, turn.host);
    co_return afterRollback.value_or(result);
}

} // namespace saltlift
