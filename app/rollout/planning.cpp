#include "app/rollout/planning.h"

#include "models/host/silence.h"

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
    co_await scanner.survey(names);
}

Task<> runTrials(Environment &environment, Scanner &scanner, Survey &survey, const Progress &progress)
{
    const Plan draft = makePlan(scanner.fleet(), survey.request, {});
    const TrialList list = trialsFor(draft, scanner.fleet());
    survey.noteAsked(list);
    Trials &trials = survey.trials;
    const auto simulate = [&](const PlannedHost *planned) -> Task<> {
        const auto reply = co_await environment.hosts.simulate(*planned, draft.kind);
        trials.simulations.insert(planned->host.name, reply ? *reply : Simulation{.error = reply.error().message});
        progress({PlanProgress::Stage::Trying, static_cast<int>(trials.simulations.size()),
                  static_cast<int>(list.toSimulate.size())});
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

    TaskGroup group(environment.clock);
    group.start(scanner.pingTwice(list.toPing));
    group.start(forEach(environment.clock, list.toSimulate, simulate));
    group.start(forEach(environment.clock, list.mastersToAsk, askMaster));
    co_await group.join();
}

} // namespace

Task<Survey> surveyHosts(Environment &environment, Scanner &scanner, PlanRequest request, Progress progress)
{
    // Before a master goes back, each of its minions counts, in the plan or not.
    const QStringList names = traitsOf(request.kind).goesBack ? scanner.names() : request.names;
    co_await scanForPlan(scanner, names, progress);
    const QStringList more = hostsStillToProbe(names, scanner.fleet(), request.kind);
    if (!more.isEmpty())
        co_await scanForPlan(scanner, more, progress);

    Survey survey;
    survey.request = request;
    survey.request.now = environment.clock.now();
    co_await runTrials(environment, scanner, survey, progress);
    scanner.flush();
    survey.fleet = scanner.fleet();
    co_return survey;
}

} // namespace saltlift
