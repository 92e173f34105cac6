#include "app/engine/plan/gather_inputs.h"

#include "app/engine/plan/gather_risks.h"
#include "app/engine/scan/targeting.h"
#include "models/findings/silence.h"
#include "models/plan/waves/named_waves.h"

namespace saltlift {

namespace {

using Progress = std::function<void(const PlanProgress &)>;

Task<> scanForPlan(Scanner &scanner, QStringList names, const Progress &progress)
{
    const QObject listener;
    QSet<QString> left(names.begin(), names.end());
    QObject::connect(&scanner, &Scanner::changed, &listener, [&](const HostRecords &records) {
        for (const HostRecord &record : records) {
            if (!record.scanning)
                left.remove(record.host.name);
        }
        progress({PlanProgress::Stage::Scanning, static_cast<int>(names.size() - left.size()),
                  static_cast<int>(names.size())});
    });
    co_await scanner.probeWithMasters(names);
}

// A host that has never run a highstate has no record of its states, so its master is asked.
Task<> askForStates(Environment &environment, const Fleet &fleet, const PreflightCalls &calls, PlanInputs &inputs)
{
    QHash<QString, QMap<QString, QString>> namesByIdByMaster;
    for (const PlannedHost *planned : calls.toSimulate) {
        const HostRecord &record = fleet.at(planned->host.name);
        if (inputs.preflightResults.simulations.value(record.host.name).states.isEmpty() && !record.masters.isEmpty())
            namesByIdByMaster[record.masters.first()].insert(record.facts()->minionId, record.host.name);
    }
    const int atOnce = inputs.request.options.compileLimit();
    const auto ask = [&](const QString &master) -> Task<> {
        const QMap<QString, QString> names = namesByIdByMaster.value(master);
        const QStringList ids = canBeAsked(fleet.at(master)) ? names.keys() : QStringList();
        for (qsizetype first = 0; first < ids.size(); first += atOnce) {
            const auto tops = co_await environment.masters.askTops(fleet.at(master).host, ids.mid(first, atOnce));
            if (!tops)
                co_return;
            for (const QString &id : ids.mid(first, atOnce))
                inputs.preflightResults.simulations[names.value(id)].states = tops->value(id);
        }
    };
    co_await forEach(environment.clock, namesByIdByMaster.keys(), ask);
}

Task<> runPreflightCalls(Environment &environment, Scanner &scanner, PlanInputs &inputs, const Progress &progress)
{
    const QStringList words = wordsForMasters(targetsOf(inputs.request.options.namedWaves));
    co_await askMastersToMatch(scanner, scanner.fleet().masters(), words);
    const Plan draft = makePlan(scanner.fleet(), inputs.request, {});
    const PreflightCalls calls = preflightCallsFor(draft, scanner.fleet());
    inputs.noteAsked(calls);
    PreflightResults &preflightResults = inputs.preflightResults;
    const auto simulate = [&](const PlannedHost *planned) -> Task<> {
        const auto reply = co_await environment.hosts.simulate(*planned, draft.kind);
        preflightResults.simulations.insert(planned->host.name,
                                            reply ? *reply : Simulation{.error = reply.error().message});
        progress({PlanProgress::Stage::Trying, static_cast<int>(preflightResults.simulations.size()),
                  static_cast<int>(calls.toSimulate.size())});
    };
    const auto askMaster = [&](const QString &name) -> Task<> {
        const HostRecord master = scanner.fleet().at(name);
        const auto bus =
            co_await environment.masters.askActivity(master.host, acceptedIdsNotDown(master, scanner.fleet()));
        preflightResults.buses.insert(name, withCause(bus));
        scanner.recordBus(name, bus && !bus->answering.isEmpty());
        if (draft.kind != RunKind::Rollback)
            co_return;
        const auto answers = co_await environment.masters.askVersions(master.host, master.facts()->master->accepted);
        preflightResults.answers.insert(name, withCause(answers));
    };

    TaskGroup group(environment.clock);
    group.start(scanner.pingTwice(calls.toPing));
    group.start(forEach(environment.clock, calls.toSimulate, simulate));
    group.start(forEach(environment.clock, calls.mastersToAsk, askMaster));
    group.start(gatherRisks(environment, scanner.fleet(), calls, inputs));
    co_await group.join();
    if (calls.needsStates)
        co_await askForStates(environment, scanner.fleet(), calls, inputs);
}

} // namespace

Task<PlanInputs> gatherPlanInputs(Scanner &scanner, PlanRequest request, Progress progress)
{
    Environment &environment = scanner.environment();
    // Before a master is rolled back, all its minions matter, even those that are not in the plan.
    const QStringList names = request.kind == RunKind::Rollback ? scanner.names() : request.names;
    co_await scanForPlan(scanner, names, progress);
    const QStringList more = hostsStillToProbe(names, scanner.fleet(), request.kind);
    if (!more.isEmpty())
        co_await scanForPlan(scanner, more, progress);

    PlanInputs inputs;
    inputs.request = request;
    inputs.request.now = environment.clock.now();
    co_await runPreflightCalls(environment, scanner, inputs, progress);
    scanner.flush();
    inputs.fleet = scanner.fleet();
    co_return inputs;
}

} // namespace saltlift
