#include "app/rollout/planning.h"

#include "models/host/silence.h"
#include "models/plan/trial_list.h"

namespace saltlift {

namespace {

Task<Trials> runTrials(Environment &environment, Scanner &scanner, const Plan &draft)
{
    Trials trials;
    const auto simulate = [&](const PlannedHost *planned) -> Task<> {
        const auto reply = co_await environment.hosts.simulate(*planned, draft.kind);
        trials.simulations.insert(planned->host.name, reply ? *reply : Simulation{.error = reply.error().message});
    };
    const auto askMaster = [&](const QString &name) -> Task<> {
        const HostRecord master = scanner.fleet().at(name);
        const auto bus = co_await environment.masters.askActivity(master.host, idsWorthAsking(master, scanner.fleet()));
        trials.buses.insert(name, withCause(bus));
        scanner.recordBus(name, bus && !bus->answering.isEmpty());
        if (!draft.traits().goesBack)
            co_return;
        const auto answers = co_await environment.masters.askVersions(master.host, master.facts()->master->accepted);
        trials.answers.insert(name, withCause(answers));
    };

    const TrialList list = trialsFor(draft, scanner.fleet());
    TaskGroup group(environment.clock);
    group.start(scanner.pingTwice(list.toPing));
    group.start(forEach(environment.clock, list.toSimulate, simulate));
    group.start(forEach(environment.clock, list.mastersToAsk, askMaster));
    co_await group.join();
    co_return trials;
}

} // namespace

Task<Plan> scanAndPlan(Environment &environment, Scanner &scanner, PlanRequest request)
{
    // Before a master goes back, each of its minions counts, in the plan or not.
    const QStringList names = traitsOf(request.kind).goesBack ? scanner.names() : request.names;
    co_await scanner.survey(names);
    const QStringList more = hostsStillToProbe(names, scanner.fleet(), request.kind);
    if (!more.isEmpty())
        co_await scanner.survey(more);

    request.now = environment.clock.now();
    Plan draft = makePlan(scanner.fleet(), request, {});
    const Trials trials = co_await runTrials(environment, scanner, draft);
    draft = {};
    scanner.flush();
    co_return makePlan(scanner.fleet(), request, trials);
}

} // namespace saltlift
