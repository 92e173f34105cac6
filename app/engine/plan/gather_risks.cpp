#include "app/engine/plan/gather_risks.h"

#include "app/host/health_client.h"
#include "models/plan/checks/risk_checks.h"
#include "models/plan/steps/install_steps.h"

namespace saltlift {
namespace {

using DraftHosts = QList<const PlannedHost *>;

// Each host that is asked costs its master a compile. The remaining hosts report this risk in their own jobs.
constexpr qsizetype mostCompiles = 50;

Task<> sealChecks(Environment &environment, const Fleet &fleet, const DraftHosts &hosts, PlanInputs &inputs)
{
    const QString check = inputs.request.options.hooks.check;
    QHash<QString, QMap<QString, QString>> namesByIdByMaster;
    for (const PlannedHost *planned : check.isEmpty() || isOnlyAPath(check) ? DraftHosts() : hosts) {
        const Host &host = fleet.at(planned->host.name).host;
        for (const Host &master : environment.routes.gatewaysOf(host)) {
            namesByIdByMaster[master.name].insert(host.minionId(), host.name);
            inputs.preflightResults.sealingFailed << host.name;
        }
    }
    const auto seal = [&](const QString &master) -> Task<> {
        const QMap<QString, QString> names = namesByIdByMaster.value(master);
        const auto sealed = co_await environment.masters.seal(fleet.at(master).host, check, names.keys());
        for (const QString &id : sealed ? sealed->keys() : QStringList()) {
            inputs.preflightResults.sealedChecks.insert(names.value(id), sealed->value(id));
            inputs.preflightResults.sealingFailed.remove(names.value(id));
        }
    };
    co_await forEach(environment.clock, namesByIdByMaster.keys(), seal);
}

Task<> checkHealthRisks(Environment &environment, const Fleet &fleet, const DraftHosts &hosts, PlanInputs &inputs)
{
    co_await sealChecks(environment, fleet, hosts, inputs);
    const PlanOptions &options = inputs.request.options;
    QStringList kinds;
    if (options.reboot)
        kinds << "service" << "port";
    if (!options.hooks.check.isEmpty() && !inputs.request.isFromFile)
        kinds << "check";
    const auto look = [&](const PlannedHost *planned) -> Task<> {
        HealthRequest request = HealthRequest::of(*planned, options, kinds);
        request.sealedCheck = inputs.preflightResults.sealedChecks.value(planned->host.name);
        const auto seen = co_await observeHealth(environment.hosts, request, {});
        if (!seen)
            co_return;
        Risks &risks = inputs.preflightResults.risks[planned->host.name];
        risks.check = CheckResult::in(seen->now);
        for (const Observation &service : seen->now.ofKind(u"service")) {
            if (service.value != u"on-demand" && service.value != u"job" && service.detail == u"not-at-boot")
                risks.notAtBoot << service.name;
        }
        for (const Observation &port : seen->now.ofKind(u"port")) {
            if (port.value == u"by-hand")
                risks.notAtBoot << port.detail + " (" + port.name + ')';
        }
        risks.notAtBoot.sort();
    };
    if (!kinds.isEmpty())
        co_await forEach(environment.clock, hosts, look);
}

// Similar hosts have similar states, so this prefers hosts that differ in name, system or groups.
DraftHosts mostVaried(DraftHosts hosts)
{
    QHash<QString, int> seen;
    QHash<const PlannedHost *, int> ranks;
    for (const PlannedHost *planned : std::as_const(hosts)) {
        const QString stem = QString(planned->host.name).remove(QRegularExpression("[0-9]"));
        ranks.insert(planned, seen[stem + planned->os + planned->host.groups.join(' ')]++);
    }
    std::ranges::stable_sort(hosts, {}, [&](const PlannedHost *planned) { return ranks.value(planned); });
    return hosts.mid(0, mostCompiles);
}

Task<> findManaged(Environment &environment, const Fleet &fleet, DraftHosts hosts, PlanInputs &inputs)
{
    hosts.removeIf([](const PlannedHost *planned) {
        return !planned->roles.contains(Role::Minion) || (planned->from == planned->to && planned->pins.isEmpty());
    });
    QSet<QString> masters;
    for (const PlannedHost *planned : std::as_const(hosts))
        masters += QSet<QString>(planned->masters.begin(), planned->masters.end());
    QSet<QString> mentioning;
    const auto ask = [&](const QString &master) -> Task<> {
        const auto mentions = co_await environment.masters.statesMentionSalt(fleet.at(master).host);
        if (mentions && *mentions && canBeAsked(fleet.at(master)))
            mentioning << master;
    };
    co_await forEach(environment.clock, masters, ask);

    hosts.removeIf([&](const PlannedHost *planned) {
        const HostRecord &record = fleet.at(planned->host.name);
        const auto mentions = [&](const QString &master) { return mentioning.contains(master); };
        // A compile would wait minutes for a sign-in.
        return !record.facts()->masterless &&
               (record.has(Severity::Error) || std::ranges::none_of(planned->masters, mentions));
    });
    const auto compile = [&](const PlannedHost *planned) -> Task<> {
        const auto managed = co_await environment.hosts.listManaged(planned->host);
        if (managed && !managed->isEmpty())
            inputs.preflightResults.risks[planned->host.name].managed = *managed;
    };
    co_await forEach(environment.clock, mostVaried(hosts), compile, inputs.request.options.compileLimit());
}

} // namespace

Task<> gatherRisks(Environment &environment, const Fleet &fleet, const PreflightCalls &calls, PlanInputs &inputs)
{
    TaskGroup group(environment.clock);
    group.start(checkHealthRisks(environment, fleet, calls.toCheckForRisks, inputs));
    group.start(findManaged(environment, fleet, calls.toCheckForRisks, inputs));
    co_await group.join();
}

} // namespace saltlift
