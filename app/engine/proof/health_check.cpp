#include "app/engine/proof/health_check.h"

#include "app/host/health_client.h"
#include "models/findings/silence.h"
#include "models/plan/overrides.h"

using namespace std::chrono_literals;

namespace saltlift {
namespace {

// This is long enough for a service that somebody is restarting.
constexpr Seconds timeToRecoverLater = 30s;

// A proxy has its own setting "master", so any master that has accepted it is asked.
Task<Observations> askProxies(RunContext &run, QStringList ids, Version installed)
{
    QMap<QString, QStringList> idsByMaster;
    for (const HostRecord &master : ids.isEmpty() ? HostRecords() : run.fleet().records()) {
        for (const QString &id : canBeAsked(master) ? ids : QStringList()) {
            if (run.fleet().hasAccepted(master.host.name, id))
                idsByMaster[master.host.name] << id;
        }
    }
    AnsweredVersions answers;
    const auto ask = [&](const QString &master) -> Task<> {
        const auto reply = co_await run.masters.askVersions(run.fleet().at(master).host, idsByMaster.value(master));
        if (reply)
            answers.insert(*reply);
    };
    co_await forEach(run.clock, idsByMaster.keys(), ask);
    Observations observations;
    observations.add("proxy", proxyObservations(answers, installed));
    co_return observations;
}

HealthRequest requestFor(const RunHost &host, HealthMoment moment)
{
    return HealthRequest::of(host.planned(), host.plan().options, healthKindsOf(host, moment));
}

HealthVerdict healthNotChecked(const AccessError &error)
{
    return {.proof = {ProofKind::Health, ProofState::Missing,
                      MESSAGE("health-not-seen", "What worked before could not be looked at. %1").arg(error.message)},
            .mayRecover = true};
}

Task<HealthVerdict> compareOnce(RunContext &run, RunHost host, const HighstateOutline &highstate, HealthMoment moment)
{
    const HealthRequest request = requestFor(host, moment);
    auto look = co_await observeHealth(run.hosts, request, healthRecordsOf(host));
    if (!look)
        co_return healthNotChecked(look.error());
    QStringList proxies;
    for (const Observations &record : std::as_const(look->records)) {
        for (const Observation &proxy : record.ofKind(u"proxy"))
            proxies << proxy.name;
    }
    proxies.removeDuplicates();
    const Observations answering = co_await askProxies(run, proxies, host.planned().to);
    look->now.all << answering.all;
    co_return judgeHealth(host, *look, highstate, moment);
}

} // namespace

Task<Decision> takeHealthRecord(RunContext &run, RunHost host)
{
    // A host that has rejoined is compared with the record from before its first job.
    if (!host.planned().provesHealth || host.run().hadEarlierJob)
        co_return Decision::start();
    const Facts *facts = host.record().facts();
    const QStringList ids = facts ? facts->proxyIds : QStringList();
    const Observations proxies = co_await askProxies(run, ids, host.planned().from);
    const HealthRequest request = requestFor(host, HealthMoment::AfterJob);
    const auto record = co_await recordHealth(run.hosts, request, run.state().id(), proxies);
    if (!record)
        co_return decideByHealth(host, {}, record.error().message, run.leases.request().holder);
    co_return decideByHealth(host, record->observations, record->error, run.leases.request().holder);
}

Task<HealthVerdict> checkHealth(RunContext &run, RunHost host, HighstateOutline highstate, HealthMoment moment)
{
    const Seconds timeout = run.timeouts().answer;
    const Instant deadline =
        run.clock.after(moment == HealthMoment::Later ? std::min(timeout, timeToRecoverLater) : timeout);
    const Overrides overrides = Overrides::of(run.plan(), host.planned());
    for (;;) {
        HealthVerdict verdict = co_await compareOnce(run, host, highstate, moment);
        verdict.proof = overrides.applyTo(verdict.proof, host.name());
        if (verdict.proof.state == ProofState::Passed || verdict.proof.excused || !verdict.mayRecover ||
            run.clock.hasPassed(deadline))
            co_return verdict;
        run.progress(host.name(), -1, verdict.proof.detail.firstLine());
        co_await run.clock.sleep(3s);
    }
}

Task<HealthVerdict> checkHealthOnce(RunContext &run, RunHost host)
{
    const HealthRequest request = requestFor(host, HealthMoment::Later);
    auto look = co_await observeHealth(run.hosts, request, healthRecordsOf(host));
    if (!look)
        co_return healthNotChecked(look.error());
    for (Observations &record : look->records)
        record.all.removeOne(Observation{"looked", "proxy"});
    HealthVerdict verdict = judgeHealth(host, *look, {}, HealthMoment::Later);
    verdict.proof = Overrides::of(run.plan(), host.planned()).applyTo(verdict.proof, host.name());
    co_return verdict;
}

} // namespace saltlift
