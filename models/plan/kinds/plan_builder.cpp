#include "models/plan/kinds/plan_builder.h"

#include "models/plan/checks/old_packages.h"
#include "models/plan/checks/order.h"
#include "models/plan/checks/target_version.h"
#include "models/plan/plan_outline.h"
#include "models/repair/pins.h"

namespace saltlift {

namespace {

bool refuse(PlannedHost &planned, const Check &block)
{
    holdBack(planned, block);
    return false;
}

std::optional<Check> blockOnPackages(const HostRecord &record)
{
    const Facts &facts = *record.facts();
    if (!facts.core() || !facts.removed.isEmpty()) {
        const auto missing = std::ranges::find_if(record.findings, [](const Finding &finding) {
            return finding.id == findingIds::saltMissing || finding.id == findingIds::saltRemoved ||
                   finding.id == findingIds::notPackaged;
        });
        const Finding cause = missing == record.findings.end() ? record.findings.value(0) : *missing;
        return Check{"packages", Verdict::Block, cause.summary, cause.advice};
    }
    if (facts.unsupportedManager.isEmpty())
        return std::nullopt;
    return Check{
        "packages", Verdict::Block,
        MESSAGE("package-manager-unsupported", "The host's package manager is %1, which Saltlift cannot drive.")
            .arg(facts.unsupportedManager),
        MESSAGE("use-system-tools", "Upgrade Salt there with the system's own tools.")};
}

// No install can be simulated before the files are on the host, so the job does that.
void takeFromFolder(PlannedHost &planned, const Facts &facts, const PlanRequest &request)
{
    const QStringList specs = packageSpecs(planned);
    const QList<Version> versions =
        does<steps::KeepOldPackages>(planned) ? QList{planned.to, planned.from} : QList{planned.to};
    Steps first{takePackagesStep(request.localPackages, facts, versions)};
    if (does<steps::Install>(planned))
        first << fetchSteps(planned, steps::TryInstall{specs}, request.options);
    std::ranges::replace(planned.steps, Step(steps::Download{specs}), Step(steps::KeepTarget{specs}));
    planned.steps = first + planned.steps;
}

} // namespace

PlanBuilder::PlanBuilder(const Fleet &hosts, const PlanRequest &asked, const PreflightResults &results)
    : fleet(hosts), request(asked), preflightResults(results), overrides(asked.options, asked.shown),
      plan(outlinePlan(hosts, asked))
{}

void PlanBuilder::planEachHost(void (*planHost)(PlanBuilder &, PlannedHost &, const Facts &))
{
    for (PlannedHost &planned : plan.hosts) {
        m_byName.insert(planned.host.name, &planned);
        if (planned.intent == Intent::Change)
            planHost(*this, planned, *fleet.at(planned.host.name).facts());
        if (&planned != plan.hosts.constData())
            shareEqualMembers(planned, *(&planned - 1));
    }
}

std::optional<Release> PlanBuilder::defaultFor(const HostRecord &record)
{
    // If a master's version is already fixed, it is the default for its minions, even if a newer one has appeared.
    std::optional<Release> settled;
    for (const QString &master : record.masters) {
        if (const auto release = request.versions.value(master).release(); release && (!settled || release < settled))
            settled = release;
    }
    if (settled || record.masters.isEmpty() || record.facts()->has(Role::Master) ||
        std::ranges::none_of(fleet.mastersAbove(record), &HostRecord::facts))
        return settled ? settled : defaultRelease(record, fleet);
    if (!m_defaults.contains(record.masters))
        m_defaults.insert(record.masters, defaultRelease(record, fleet));
    return m_defaults.value(record.masters);
}

bool PlanBuilder::chooseVersion(PlannedHost &planned, const Facts &facts)
{
    const HostRecord &record = fleet.at(planned.host.name);
    if (const auto block = blockOnPackages(record))
        return refuse(planned, *block);
    const Version settled = request.versions.value(planned.host.name);
    const auto target = settled.isEmpty() ? targetVersion(facts, request.options, defaultFor(record)) : settled;
    if (!target)
        return refuse(planned, target.error());
    planned.to = *target;
    planned.pins = undoOf(request.pinsToUndo.value(planned.host.name), facts);
    if (request.options.changePins && planned.pins.isEmpty())
        planned.pins = pinEditsFor(facts, planned.to);
    return true;
}

bool PlanBuilder::chooseNewerVersion(PlannedHost &planned, const Facts &facts)
{
    const bool hasFolder = !request.options.packages.isEmpty();
    if (hasFolder && !blockOnPackages(fleet.at(planned.host.name)) && !anyFits(request.localPackages, facts)) {
        return refuse(planned, {"target", Verdict::Block,
                                MESSAGE("folder-lacks-host-packages",
                                        "The folder has none of this host's packages, for %1 on %2.")
                                    .arg(idOf(facts.manager), facts.architecture),
                                MESSAGE("add-packages-or-leave-out", "Add them, or leave the host out.")});
    }
    if (!chooseVersion(planned, facts))
        return false;
    if (planned.to.release() < planned.from.release()) {
        planned.pins.clear();
        return refuse(planned, {"target", Verdict::Block,
                                MESSAGE("newer-than-wanted", "The host has %1, which is newer than %2.")
                                    .arg(planned.from.text(), planned.to.text()),
                                MESSAGE("upgrade-never-downgrades",
                                        "An upgrade never downgrades; use a roll back or a repair.")});
    }
    const QStringList missing =
        hasFolder && planned.from != planned.to ? missingFrom(request.localPackages, facts, planned.to) : QStringList();
    if (!missing.isEmpty()) {
        return refuse(planned, {"target", Verdict::Block,
                                MESSAGE("folder-lacks-package", "The folder of packages lacks %1 %2 for %3.")
                                    .arg(missing.join(", "), planned.to.text(), facts.architecture),
                                MESSAGE("add-packages", "Add what is missing, and plan again.")});
    }
    return true;
}

std::pair<std::optional<steps::ArmGuard>, Checks> PlanBuilder::guardFor(const PlannedHost &planned,
                                                                        const Facts &facts) const
{
    if (planned.from == planned.to || facts.units.isEmpty())
        return {};
    const auto targetOf = [this](const QString &name) { return changing(name) ? changing(name)->to : Version(); };
    const PlanOptions &options = request.options;
    const Checks checks = options.noRevert ? Checks() : Checks{checkAutoRollback(planned, fleet, targetOf)};
    return {steps::ArmGuard{planned.from, planned.to, !checks.isEmpty() && checks.first().verdict == Verdict::Pass,
                            options.guardLimit(), timeToSignIn(planned, fleet, options), options.timeouts.stayUp,
                            planned.packages},
            checks};
}

void PlanBuilder::completeJob(PlannedHost &planned, const Facts &facts, const Checks &moreChecks) const
{
    if (!request.options.packages.isEmpty() && planned.from != planned.to &&
        missingFrom(request.localPackages, facts, planned.to).isEmpty())
        takeFromFolder(planned, facts, request);
    const Checks checks = preflight(request.kind, {planned, fleet.at(planned.host.name), fleet, request.options,
                                                   preflightResults, request.now.date()});
    planned.checks = overrides.applyTo(checks, planned.host.name) + moreChecks;
    if (planned.verdict() == Verdict::Block) {
        planned.intent = Intent::HeldBack;
        planned.reason = blockReason(planned.checks);
    }
}

const PlannedHost *PlanBuilder::changing(const QString &name) const
{
    const PlannedHost *planned = find(name);
    return planned && planned->intent == Intent::Change ? planned : nullptr;
}

std::optional<Check> PlanBuilder::orderOf(const PlannedHost &planned) const
{
    if (planned.intent != Intent::Change || planned.onlyProves())
        return std::nullopt;
    const PlannedReleaseOf releaseOf = [this](const QString &name) {
        return changing(name) ? changing(name)->to.release() : std::nullopt;
    };
    return overrides.applyTo(checkOrder(planned, request.kind, fleet, releaseOf, preflightResults), planned.host.name);
}

// Holding one host back can put another out of order, so this repeats until nothing changes.
void PlanBuilder::holdBackOutOfOrder(const OrderCheck &check)
{
    for (bool any = true; std::exchange(any, false);) {
        for (PlannedHost &planned : plan.hosts) {
            if (const auto order = check(planned); order && order->verdict == Verdict::Block) {
                holdBack(planned, *order);
                any = true;
            }
        }
    }
}

void PlanBuilder::addOrderAndHealth(const OrderCheck &check)
{
    for (PlannedHost &planned : plan.hosts) {
        if (const auto order = check(planned))
            planned.checks << *order;
        if (planned.intent == Intent::Change)
            requireHealth(planned);
        if (&planned != plan.hosts.constData())
            shareEqualMembers(planned, *(&planned - 1));
    }
}

void PlanBuilder::requireHealth(PlannedHost &planned) const
{
    planned.provesHealth =
        !planned.steps.isEmpty() || !planned.healthSince.isEmpty() || !request.options.hooks.check.isEmpty();
    planned.sealedCheck = preflightResults.sealedChecks.value(planned.host.name);
}

void PlanBuilder::putAllInOneWave()
{
    Wave wave;
    for (const PlannedHost &planned : std::as_const(plan.hosts)) {
        if (planned.intent == Intent::Change)
            wave.hosts << planned.host.name;
    }
    if (!wave.hosts.isEmpty())
        plan.waves = {wave};
}

Plan PlanBuilder::finish()
{
    noteOtherNames(plan, fleet);
    plan.unplanned = unplannedMinions();
    return plan;
}

QStringList PlanBuilder::unplannedMinions() const
{
    QSet<QString> masters;
    QSet<QString> covered;
    for (const PlannedHost &planned : plan.hosts) {
        const Facts *facts = fleet.at(planned.host.name).facts();
        if (planned.intent != Intent::LeftOut || (facts && facts->foreign))
            covered << (facts ? facts->minionId : planned.host.name);
        if (facts && planned.intent != Intent::LeftOut)
            covered += QSet<QString>(facts->proxyIds.begin(), facts->proxyIds.end());
        for (const QString &name : planned.masters + QStringList{planned.host.name})
            masters << name;
    }
    QStringList ids;
    for (const QString &name : masters) {
        if (const Facts *facts = fleet.at(name).facts(); facts && facts->master)
            ids << facts->master->accepted;
    }
    ids.removeIf([&](const QString &id) { return covered.contains(id); });
    ids.removeDuplicates();
    ids.sort();
    return ids;
}

bool isAtTarget(const PlannedHost &planned, const Facts &facts)
{
    return planned.from == planned.to && facts.databaseClean();
}

bool needsRestartOrPins(const PlannedHost &planned, const Facts &facts)
{
    return !planned.pins.isEmpty() ||
           std::ranges::any_of(facts.units, [&](const Unit &unit) { return facts.runsOldCode(unit); });
}

void markAsCurrent(PlannedHost &planned)
{
    planned.intent = Intent::Current;
    planned.reason = MESSAGE("already-on-version", "Already on %1.").arg(planned.to.text());
    planned.pins.clear();
}

} // namespace saltlift
