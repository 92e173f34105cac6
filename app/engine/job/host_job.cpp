#include "app/engine/job/host_job.h"

#include "app/engine/job/final_check.h"
#include "app/engine/job/guard_client.h"
#include "app/engine/job/job_watcher.h"
#include "app/engine/proof/prover.h"
#include "app/engine/run/concurrent_repair.h"
#include "models/base/tr.h"
#include "models/plan/checks/route_checks.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/schedule/wave_gate.h"

namespace saltlift {

namespace {

constexpr int mostStarts = 3;

// Asking a host to start one id twice runs the job once. The reply's reason is what went wrong, if anything did.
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
    if (const QString refusal = reply ? Leases::refusal(host.name(), reply->lease) : QString(); !refusal.isEmpty())
        co_return Decision::skip(refusal);
    Decision started = Decision::start();
    started.reason = reply ? reply->error : reply.error().message;
    co_return started;
}

Task<HostResult> proveUntouched(RunContext &run, PingQueue &pings, RunHost host)
{
    const ProofInputs brief{{host.planned().keptStopped}};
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

// A resumed run reads the job's end a second time.
void recordOverride(RunContext &run, const RunHost &host, const QString &block)
{
    const events::Overridden event{host.name(),
                                   block + ' ' + Tr::tr("Overridden: %1").arg(run.plan().options.overrideReason),
                                   run.state().startedBy()};
    const auto isSame = [&](const Event &decision) {
        const auto *other = decision.as<events::Overridden>();
        return other && other->host == event.host && other->text == event.text;
    };
    if (std::ranges::none_of(run.state().decisions(), isSame))
        run.journal.record(event);
}

Task<HostResult> proveChange(RunContext &run, PingQueue &pings, RunHost host, const JobReport &report, QString failure)
{
    if (report.wentBack())
        co_return co_await resultOfAutoRollback(run, host, *report.guard);
    const ProofInputs brief = ProofInputs::afterJob(report, failure);
    HostResult result = co_await prove(run, pings, host, brief);
    result.leftovers = report.ending.leftovers;
    if (isSuccess(result.outcome))
        co_return result;
    const std::optional<HostResult> givenUp = co_await awaitGuard(run, host);
    co_return givenUp.value_or(result);
}

Task<HostResult> proveJob(RunContext &run, PingQueue &pings, RunHost host, const JobReport &report)
{
    const QString failure = report.succeeded()
                                ? QString()
                                : failureOf(host.planned(), report, run.store.log(run.state().id(), host.name()));
    if (run.plan().traits().rehearses)
        co_return judgeRehearsal(host, report.ending, failure);
    const auto rehearsal = rehearsalInJob(host.planned(), report.ending);
    const auto obstacles = rehearsal ? rehearsal->obstacles() : QList<StateCause>();
    if (changedNothing(host.planned(), report.ending)) {
        const bool stoppedByIt =
            !obstacles.isEmpty() && !report.ending.restartUnsafe &&
            host.planned().steps.value(report.ending.failedStep.value_or(-1)).verb == Verb::Rehearse;
        HostResult result =
            skipped(host, stoppedByIt ? verdictText(*rehearsal, host.planned().to) + ' ' + remedyFor(obstacles.first())
                                      : failure);
        result.rehearsal = rehearsal;
        co_return result;
    }
    if (!obstacles.isEmpty())
        recordOverride(run, host, verdictText(*rehearsal, host.planned().to));
    if (run.plan().traits().changesSalt) {
        HostResult result = co_await proveChange(run, pings, host, report, failure);
        result.rehearsal = rehearsal;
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
        const DeliveryProgress progress = std::bind_front(run.progress, host.name());
        const std::optional<QString> undelivered = co_await run.delivery.deliver(host, progress);
        Decision decision = Decision::skip(undelivered.value_or(QString()));
        if (!undelivered)
            decision = co_await checkAgain(run, host);
        if (decision.starts())
            decision = co_await startOnce(run, host, job->withdrawn);
        const LateStart late = decision.starts() && starts < mostStarts ? LateStart::Welcome : LateStart::Withdrawn;
        job = co_await watchJob(run, host, late);
        if (!isAbsent(job))
            break;
        if (decision.kind == Decision::Kind::Skip)
            co_return skipped(host, decision.reason);
        if (decision.kind == Decision::Kind::OnlyProve && run.plan().traits().rehearses)
            co_return HostResult{Outcome::Current, Tr::tr("Already on %1.").arg(host.planned().to.text())};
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
    HostResult result = co_await checkStartWatchProve(run, pings, host);
    if (run.plan().traits().rehearses && result.rehearsal)
        std::ignore = co_await run.hosts.forgetJob(host.planned().host, host.run().jobId);
    // An upgrade that waits for this rehearsal must learn that it was tried.
    if (run.plan().traits().rehearses && !result.rehearsal && !isSuccess(result.outcome)) {
        result.rehearsal = Rehearsal::notMade(result.reason.section('\n', 0, 0));
        result.rehearsal->basis = rehearsalBasis(host.planned());
    }
    run.scanner.flush();
    run.journal.record(events::HostEnded{.host = host.name(), .result = result});
}

} // namespace saltlift
