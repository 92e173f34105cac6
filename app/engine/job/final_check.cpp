#include "app/engine/job/final_check.h"

#include "app/engine/job/guard_client.h"
#include "app/engine/proof/health_check.h"
#include "models/findings/silence.h"
#include "models/plan/steps/install_steps.h"
#include "models/run/job/baseline_rules.h"

namespace saltlift {

namespace {

// Before a master goes back, each of its minions counts, in the plan or not.
Task<> askMinions(RunContext &run, RunHost host, PreflightResults &preflightResults)
{
    co_await run.scanner.probeWithMasters(run.scanner.names());
    if (!canBeAsked(host.record()))
        co_return;
    const auto answers = co_await run.masters.askVersions(host.planned().host, host.record().facts()->master->accepted);
    preflightResults.answers.insert(host.name(), withCause(answers));
}

Task<Decision> checkHost(RunContext &run, RunHost host)
{
    if (host.planned().onlyProves())
        co_return Decision::onlyProve();
    co_await run.scanner.probe(host.name());
    if (const auto decision = decideByProbe(host))
        co_return *decision;

    PreflightResults preflightResults;
    const bool isMaster = host.record().facts()->master.has_value();
    if (!run.plan().traits().fixesFindings && isWorthSimulating(host.planned())) {
        const auto simulation = co_await run.hosts.simulate(host.planned(), run.plan().kind);
        if (!simulation)
            co_return Decision::skip(simulation.error().message);
        preflightResults.simulations.insert(host.name(), *simulation);
    }
    if (isMaster && run.plan().traits().goesBack)
        co_await askMinions(run, host, preflightResults);

    // The masters come last, so that what they are seen to run is as fresh as can be.
    QStringList masters = host.record().masters;
    masters.removeAll(host.name());
    const QString refusal = co_await run.leases.confirm(masters);
    if (!refusal.isEmpty())
        co_return Decision::skip(refusal);
    co_await run.scanner.probeMasters(masters);
    const Decision decision =
        decideByChecks(host, preflightResults, run.clock.now().toLocalTime().date(), run.leases.request().holder);
    if (!decision.starts() || !run.plan().traits().changesSalt ||
        host.planned().to.release() < host.planned().from.release())
        co_return decision;
    const QString uncommitted = co_await commitMasters(run, masters);
    co_return uncommitted.isEmpty() ? decision : Decision::skip(uncommitted);
}

Task<Decision> takeBaseline(RunContext &run, RunHost host)
{
    const SnapshotRequest request{idsWorthAsking(host.record(), run.fleet()),
                                  pillarIdsFor(run.plan(), host.record(), run.fleet()), run.state().id(), true};
    const auto snapshot = co_await run.masters.takeSnapshot(host.planned().host, request);
    if (!snapshot)
        co_return Decision::skip(snapshot.error().message);
    co_return decideByBaseline(host, *snapshot, run.leases.request().holder);
}

} // namespace

Task<Decision> checkAgain(RunContext &run, RunHost host)
{
    co_await run.journal.setPhase(host.index, Phase::Checking);
    Decision decision = co_await checkHost(run, host);
    co_await run.journal.record(decision.events);
    if (decision.starts()) {
        decision = co_await takeHealthRecord(run, host);
        co_await run.journal.record(decision.events);
    }
    if (decision.starts() && needsBaseline(host)) {
        decision = co_await takeBaseline(run, host);
        co_await run.journal.record(decision.events);
    }
    co_await run.journal.catchUp();
    co_return unlessRunIsOver(decision, host, run.clock.now());
}

} // namespace saltlift
