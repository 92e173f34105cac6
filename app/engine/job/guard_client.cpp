#include "app/engine/job/guard_client.h"

#include "app/engine/job/job_watcher.h"
#include "models/plan/steps/install_steps.h"

namespace saltlift {

Task<HostResult> resultOfAutoRollback(RunContext &run, RunHost host, GuardRecord guard)
{
    co_await run.scanner.probe(host.name());
    const QStringList itself(host.name());
    if (guard.state == GuardState::Reverted)
        co_await run.scanner.pingTwice(itself);
    co_return judgeAutoRollback(host.planned(), host.record(), guard);
}

Task<std::optional<HostResult>> awaitGuard(RunContext &run, RunHost host)
{
    if (!host.hasJob() || !does<steps::KeepOldPackages>(host.planned()))
        co_return std::nullopt;
    const auto reply = co_await run.hosts.tellGuard(host.planned().host, host.run().jobId, GuardRequest::Recheck);
    if (!reply)
        co_return std::nullopt;
    const WatchedJob job = co_await watchJob(run, host, LateStart::Allowed);
    if (!job || !job->triedRollback())
        co_return std::nullopt;
    co_return co_await resultOfAutoRollback(run, host, *job->guard);
}

Task<std::optional<GuardRecord>> tellGuard(RunContext &run, QString name, GuardRequest request)
{
    const HostRecord &record = run.fleet().at(name);
    const auto answer = co_await run.hosts.tellGuard(record.host, record.facts()->guard->job, request);
    if (!answer || !*answer)
        co_return std::nullopt;
    run.scanner.recordGuard(name, **answer);
    co_return *answer;
}

Task<Message> commitMasters(RunContext &run, QStringList masters)
{
    for (const QString &name : std::as_const(masters)) {
        const Facts *facts = run.fleet().at(name).facts();
        if (!facts || !facts->guard || !facts->guard->isAtWork() || facts->guard->state == GuardState::Committed)
            continue;
        const std::optional<GuardRecord> guard = co_await tellGuard(run, name, GuardRequest::Commit);
        if (!guard ||
            (guard->state != GuardState::Committed && guard->state != GuardState::Superseded && !guard->keepsUpgrade()))
            co_return MESSAGE("master-guard-uncommitted",
                              "The guard on the master %1 may still go back to its old version.")
                .arg(name);
    }
    co_return QString();
}

} // namespace saltlift
