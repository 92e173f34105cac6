#include "app/rollout/guard_talk.h"

#include "app/rollout/job_watcher.h"
#include "models/base/tr.h"
#include "models/plan/install_steps.h"

namespace saltlift {

Task<HostResult> resultOfWayBack(RunContext &run, RunHost host, GuardRecord guard)
{
    co_await run.scanner.probe(host.name());
    const QStringList itself(host.name());
    if (guard.state == GuardState::Reverted)
        co_await run.scanner.pingTwice(itself);
    co_return judgeWayBack(host.planned(), host.record(), guard);
}

Task<std::optional<HostResult>> awaitGuard(RunContext &run, RunHost host)
{
    if (!host.hasJob() || !does(host.planned(), Verb::KeepWayBack))
        co_return std::nullopt;
    const auto doubted = co_await run.hosts.doubt(host.planned().host, host.run().jobId);
    if (!doubted)
        co_return std::nullopt;
    const WatchedJob job = co_await watchJob(run, host, LateStart::Welcome);
    if (!job || !job->wentBack())
        co_return std::nullopt;
    co_return co_await resultOfWayBack(run, host, *job->guard);
}

Task<bool> standDownGuard(RunContext &run, QString name)
{
    const HostRecord &record = run.fleet().at(name);
    const auto guard = record.facts() ? record.facts()->guard : std::nullopt;
    if (!guard || (!guard->isAtWork() && guard->state != GuardState::Unproven))
        co_return true;
    const auto answer = co_await run.hosts.standDown(record.host, guard->job);
    if (answer && *answer)
        run.scanner.recordGuard(name, **answer);
    co_return answer && (!*answer || (*answer)->upgradeStands() || (*answer)->state == GuardState::Superseded);
}

Task<QString> commitMasters(RunContext &run, QStringList masters)
{
    for (const QString &name : std::as_const(masters)) {
        const Facts *facts = run.fleet().at(name).facts();
        if (!facts || !facts->guard || !facts->guard->isAtWork())
            continue;
        const bool committed = co_await standDownGuard(run, name);
        if (!committed)
            co_return Tr::tr("The guard on the master %1 may still go back to its old version.").arg(name);
    }
    co_return QString();
}

} // namespace saltlift
