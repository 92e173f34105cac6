#include "app/rollout/host_job.h"

#include "app/rollout/final_check.h"
#include "app/rollout/job_watcher.h"
#include "app/rollout/neighbour.h"
#include "app/rollout/prover.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

constexpr int mostStarts = 3;

// Asking a host to start one id twice runs the job once. The reply's reason is what went wrong, if anything did.
Task<Decision> startOnce(RunContext &run, RunHost host, bool withdrawn)
{
    if (!host.hasJob() || withdrawn) {
        const QString id = QStringLiteral("%1-%2").arg(run.state().id()).arg(run.random.generate(), 8, 16, QChar('0'));
        const Event intent{.kind = EventKind::JobPrepared, .host = host.name(), .text = id};
        co_await run.journal.record(intent, Store::Durability::PowerCut);
    }
    co_await run.journal.setPhase(host.index, Phase::Preparing);
    const QByteArray script = jobScript(host.run().jobId, host.planned(), run.plan().kind, run.timeouts().lock);
    const auto reply = co_await run.hosts.startJob(host.planned().host, host.run().jobId, script, run.leases.request());
    if (const QString refusal = reply ? Leases::refusal(host.name(), reply->lease) : QString(); !refusal.isEmpty())
        co_return Decision::skip(refusal);
    Decision started = Decision::start();
    started.reason = reply ? reply->error : reply.error().message;
    co_return started;
}

Task<HostResult> proveUntouched(RunContext &run, PingQueue &pings, RunHost host)
{
    const ProofBrief brief{{host.planned().keptStopped}};
    HostResult result = co_await prove(run, pings, host, brief);
    if (isSuccess(result.outcome) && !host.planned().onlyProves() && !host.run().hadEarlierJob) {
        result.outcome = Outcome::Current;
        result.reason = Tr::tr("The host needed no change when its turn came. %1").arg(result.reason);
    }
    co_return result;
}

HostResult failedUnchanged(const RunHost &host, const QString &reason)
{
    return {.outcome = Outcome::Failed, .reason = reason, .installed = host.planned().from};
}

Task<HostResult> proveJob(RunContext &run, PingQueue &pings, RunHost host, const JobReport &report)
{
    const QString failure = report.succeeded()
                                ? QString()
                                : failureOf(host.planned(), report, run.store.log(run.state().id(), host.name()));
    if (changedNothing(host.planned(), report.ending))
        co_return skipped(host, failure);
    if (run.plan().traits().changesSalt) {
        const ProofBrief brief = ProofBrief::afterJob(report, failure);
        HostResult result = co_await prove(run, pings, host, brief);
        result.leftovers = report.ending.leftovers;
        co_return result;
    }
    if (!failure.isEmpty())
        co_return failedUnchanged(host, failure);
    co_await run.scanner.probe(host.name());
    co_return judgeDownload(host.planned(), host.record());
}

// Only the job's folder can tell whether a job has started: a start that was thought lost may have arrived late, and
// be the very reason that the host looks different. So every decision is followed by a watch.
Task<HostResult> checkStartWatchProve(RunContext &run, PingQueue &pings, RunHost host)
{
    WatchedJob job = co_await watchJob(run, host, LateStart::Welcome);
    for (int starts = 1; isAbsent(job); ++starts) {
        Decision decision = co_await checkAgain(run, host);
        if (decision.starts())
            decision = co_await startOnce(run, host, job->withdrawn);
        const LateStart late = decision.starts() && starts < mostStarts ? LateStart::Welcome : LateStart::Withdrawn;
        job = co_await watchJob(run, host, late);
        if (!isAbsent(job))
            break;
        if (decision.kind == Decision::Kind::Skip)
            co_return skipped(host, decision.reason);
        if (decision.kind == Decision::Kind::OnlyProve) {
            const HostResult result = co_await proveUntouched(run, pings, host);
            if (isSuccess(result.outcome) || starts == mostStarts || !needsItsRepair(host))
                co_return result;
        } else if (starts == mostStarts) {
            co_return failedUnchanged(host, Tr::tr("The host's job did not start. %1").arg(decision.reason));
        }
    }
    if (!job)
        co_return HostResult{.outcome = Outcome::Unknown, .reason = job.error()};
    co_return co_await proveJob(run, pings, host, *job);
}

} // namespace

Task<> runHost(RunContext &run, PingQueue &pings, RunHost host)
{
    if (!host.hasJob())
        co_await run.journal.setPhase(host.index, Phase::Checking);
    // The operator may have left the host out at this very moment.
    if (host.run().result)
        co_return;
    std::shared_ptr<QLockFile> turn;
    if (host.planned().stage != Stage::Minions && run.plan().traits().isRollout())
        turn = co_await takeTurn(run.store, run.clock, run.state().id());
    const HostResult result = co_await checkStartWatchProve(run, pings, host);
    run.scanner.flush();
    run.journal.record({.kind = EventKind::HostEnded, .host = host.name(), .result = result});
}

} // namespace saltlift
