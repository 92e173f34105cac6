#include "models/plan/plan_outline.h"

#include "models/findings/foreign_minion.h"
#include "models/plan/checks/order.h"
#include "models/plan/checks/preflight.h"

#include <algorithm>

namespace saltlift {

namespace {

// The maintenance window must be long enough for nearly every host, so this is the 90th percentile.
Seconds estimateFor(Stage stage, const PlanRequest &request)
{
    if (request.options.hostTime > Seconds(0))
        return request.options.hostTime;
    QList<Seconds> measured = request.durations.value(stage);
    if (measured.isEmpty())
        return std::chrono::minutes(stage == Stage::Minions ? 2 : 4);
    std::ranges::sort(measured);
    return std::max(Seconds(1), measured.at(measured.size() * 9 / 10));
}

PlannedHost outlineHost(const HostRecord &record, const Fleet &fleet, const QSet<QString> &masters)
{
    PlannedHost planned{.host = record.host, .masters = record.masters};
    for (const HostRecord *other : fleet.withSameId(record)) {
        if (other->sameAs == record.host.name) {
            planned.host.groups << other->host.groups;
            planned.host.groups.removeDuplicates();
        }
    }
    const Facts *facts = record.facts();
    if (!facts) {
        planned.stage = masters.contains(record.host.name) ? Stage::Masters : Stage::Minions;
        holdBack(planned, {"access", Verdict::Block,
                           record.seen.error ? record.seen.error->message
                                             : MESSAGE("not-scanned", "The host has not been scanned.")});
        return planned;
    }
    planned.roles = facts->roles();
    planned.os = facts->osName;
    planned.manager = facts->manager;
    const bool isSyndic =
        std::ranges::find(facts->masterNames, Role::Syndic, &MasterName::of) != facts->masterNames.end();
    planned.stage = isSyndic ? Stage::Syndics : facts->has(Role::Master) ? Stage::Masters : Stage::Minions;
    planned.from = facts->installed();
    planned.startDelay = Seconds(facts->startDelay);
    for (const Package &package : facts->packages)
        planned.packages << package.name;
    if (facts->foreign) {
        planned.intent = Intent::LeftOut;
        planned.reason = notUpgradedText(*facts);
    }
    return planned;
}

// A plan also queries the masters of its hosts, the minions that a master's change can shut out or leave newer, and the
// other masters to which those minions may fail over.
Hosts queriedHostsOf(const Fleet &fleet, const PlanRequest &request, QSet<QString> wanted)
{
    const QSet<QString> planned(request.names.begin(), request.names.end());
    for (const HostRecord &record : request.kind == RunKind::Repair ? HostRecords() : fleet.records()) {
        if (std::ranges::any_of(record.masters, [&](const QString &name) { return planned.contains(name); }))
            wanted += QSet<QString>(record.masters.begin(), record.masters.end()) << record.host.name;
    }
    Hosts queriedHosts;
    for (const HostRecord &record : fleet.records()) {
        if (wanted.contains(record.host.name) && !planned.contains(record.host.name) && record.sameAs.isEmpty())
            queriedHosts << record.host;
    }
    return queriedHosts;
}

} // namespace

void holdBack(PlannedHost &planned, const Check &block)
{
    planned.checks << block;
    planned.intent = Intent::HeldBack;
    planned.reason = blockReason({block});
}

PlanRequest withFirstNames(PlanRequest request, const Fleet &fleet)
{
    const auto rename = [&fleet](QStringList &names) {
        for (QString &name : names)
            name = fleet.find(name) ? fleet.firstNameOf(name) : name;
        names.removeDuplicates();
    };
    for (const HostRecord &record : fleet.records()) {
        const QString &name = record.host.name;
        if (record.sameAs.isEmpty())
            continue;
        if (request.options.moves.contains(name))
            request.options.moves.insert(record.sameAs, request.options.moves.take(name));
        if (request.versions.contains(name))
            request.versions.insert(record.sameAs, request.versions.value(name));
    }
    rename(request.names);
    rename(request.options.canaries);
    rename(request.options.leftOut);
    return request;
}

void noteOtherNames(Plan &plan, const Fleet &fleet)
{
    for (PlannedHost &planned : plan.hosts) {
        for (const HostRecord *other : fleet.withSameId(fleet.at(planned.host.name))) {
            if (other->sameAs == planned.host.name)
                planned.checks << Check{"listed-twice", Verdict::Warn,
                                        MESSAGE("machine-listed-again", "The inventory also lists this machine as %1.")
                                            .arg(other->host.name),
                                        MESSAGE("machine-planned-once", "The plan has the machine only once.")};
        }
    }
}

Plan outlinePlan(const Fleet &fleet, const PlanRequest &request)
{
    Plan plan{.kind = request.kind,
              .made = request.now,
              .author = request.author,
              .options = request.options,
              .choices = request.choices,
              .parentRun = request.parentRun,
              .fleet = request.fleet};
    QSet<QString> masters;
    for (const QString &name : request.names) {
        for (const QString &master : fleet.at(name).masters)
            masters << master;
    }
    const QSet<QString> leftOut(request.options.leftOut.begin(), request.options.leftOut.end());
    QMap<Stage, Seconds> estimates;
    QHash<QString, int> depths;
    plan.hosts.reserve(request.names.size());
    for (const QString &name : request.names) {
        PlannedHost planned = outlineHost(fleet.at(name), fleet, masters);
        if (!estimates.contains(planned.stage))
            estimates.insert(planned.stage, estimateFor(planned.stage, request));
        planned.estimate = estimates.value(planned.stage);
        if (leftOut.contains(name)) {
            planned.intent = Intent::LeftOut;
            planned.reason = MESSAGE("left-out-of-plan", "Left out of the plan.");
            planned.checks.clear();
        }
        if (planned.stage != Stage::Minions)
            depths.insert(name, depthOf(fleet.at(name), fleet));
        plan.hosts << planned;
    }
    std::ranges::stable_sort(plan.hosts, {}, [&](const PlannedHost &planned) {
        const int depth = depths.value(planned.host.name);
        return std::tuple(planned.stage == Stage::Minions, request.kind == RunKind::Rollback ? -depth : depth,
                          planned.stage);
    });
    plan.queriedHosts = queriedHostsOf(fleet, request, masters);
    return plan;
}

} // namespace saltlift
