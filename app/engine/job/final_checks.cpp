#include "app/engine/job/final_checks.h"

#include "app/engine/job/guard_client.h"
#include "app/engine/proof/health_check.h"
#include "models/findings/silence.h"
#include "models/plan/steps/install_steps.h"
#include "models/run/job/baseline_rules.h"

namespace saltlift {

namespace {

QStringList otherMastersOf(const RunHost &host)
{
    QStringList masters = host.record().masters;
    masters.removeAll(host.name());
    return masters;
}

} // namespace

Task<Decision> probeIsReachable(FinalCheckInput &input)
{
    co_await input.run.scanner.probe(input.host.name());
    const HostRecord &record = input.host.record();
    co_return record.facts() ? Decision::start() : Decision::skip(record.seen.error->message);
}

Task<Decision> probeIsAsPlanned(FinalCheckInput &input)
{
    co_await input.run.scanner.probe(input.host.name());
    co_return decideByProbe(input.host).value_or(Decision::start());
}

Task<Decision> simulateInstall(FinalCheckInput &input)
{
    if (!isWorthSimulating(input.host.planned()))
        co_return Decision::start();
    const auto simulation = co_await input.run.hosts.simulate(input.host.planned(), input.run.plan().kind);
    if (!simulation)
        co_return Decision::skip(simulation.error().message);
    input.results.simulations.insert(input.host.name(), *simulation);
    co_return Decision::start();
}

Task<Decision> askMinionVersions(FinalCheckInput &input)
{
    const RunHost &host = input.host;
    if (host.record().facts() && host.record().facts()->master)
        co_await input.run.scanner.probeWithMasters(input.run.scanner.names());
    if (canBeAsked(host.record())) {
        const auto answers =
            co_await input.run.masters.askVersions(host.planned().host, host.record().facts()->master->accepted);
        input.results.answers.insert(host.name(), withCause(answers));
    }
    co_return Decision::start();
}

Task<Decision> confirmMasters(FinalCheckInput &input)
{
    const QStringList masters = otherMastersOf(input.host);
    const Message refusal = co_await input.run.leases.confirm(masters);
    if (!refusal.isEmpty())
        co_return Decision::skip(refusal);
    co_await input.run.scanner.probeMasters(masters);
    co_return Decision::start();
}

Task<Decision> repeatPreflight(FinalCheckInput &input)
{
    co_return decideByChecks(input.host, input.results, input.run.clock.now().toLocalTime().date(),
                             input.run.leases.request().holder);
}

Task<Decision> compareRepairSteps(FinalCheckInput &input)
{
    co_return decideRepair(input.host);
}

Task<Decision> commitMasterGuards(FinalCheckInput &input)
{
    if (input.host.planned().to.release() < input.host.planned().from.release())
        co_return Decision::start();
    const Message uncommitted = co_await commitMasters(input.run, otherMastersOf(input.host));
    co_return uncommitted.isEmpty() ? Decision::start() : Decision::skip(uncommitted);
}

Task<Decision> recordHealthBeforeJob(FinalCheckInput &input)
{
    return takeHealthRecord(input.run, input.host);
}

Task<Decision> takeMasterBaseline(FinalCheckInput &input)
{
    RunContext &run = input.run;
    const RunHost &host = input.host;
    if (!needsBaseline(host))
        co_return Decision::start();
    const SnapshotRequest request{acceptedIdsNotDown(host.record(), run.fleet()),
                                  pillarIdsFor(run.plan(), host.record(), run.fleet()), run.state().id(), true};
    const auto snapshot = co_await run.masters.takeSnapshot(host.planned().host, request);
    if (!snapshot)
        co_return Decision::skip(snapshot.error().message);
    co_return decideByBaseline(host, *snapshot, run.leases.request().holder);
}

Task<Decision> checkAgain(RunContext &run, RunHost host, std::span<const FinalCheck> checks)
{
    co_await run.journal.setPhase(host.index, Phase::Checking);
    FinalCheckInput input{run, host};
    Decision decision = host.planned().onlyProves() ? Decision::onlyProve() : Decision::start();
    for (auto check = checks.begin(); check != checks.end() && decision.starts(); ++check) {
        decision = co_await (*check)(input);
        co_await run.journal.record(decision.events);
    }
    co_await run.journal.catchUp();
    co_return skipIfRunIsOver(decision, host, run.clock.now());
}

} // namespace saltlift
