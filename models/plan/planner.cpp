#include "models/plan/planner.h"

#include "models/base/tr.h"
#include "models/findings/diagnose.h"
#include "models/options/option_writer.h"
#include "models/plan/checks/old_packages.h"
#include "models/plan/checks/order.h"
#include "models/plan/checks/preflight.h"
#include "models/plan/current.h"
#include "models/plan/kinds/rehearsal_plan.h"
#include "models/plan/plan_outline.h"
#include "models/plan/steps/install_steps.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/plan/target_version.h"
#include "models/plan/waves/reboot_limits.h"
#include "models/plan/waves/waves.h"
#include "models/repair/pins.h"

#include <algorithm>

namespace saltlift {

namespace {

class Planner
{
public:
    Planner(const Fleet &fleet, const PlanRequest &request, const PreflightResults &preflightResults)
        : m_fleet(fleet), m_request(request), m_preflight(preflightResults),
          m_overrides(request.options, request.shown), m_plan(outlinePlan(fleet, request))
    {}

    Plan make()
    {
        for (PlannedHost &planned : m_plan.hosts) {
            m_byName.insert(planned.host.name, &planned);
            if (planned.intent == Intent::Change)
                decide(planned);
            shareWithPrevious(planned);
        }
        limitReboots(m_plan, m_fleet, m_overrides);
        const QSet<QString> blocking =
            m_plan.traits().rehearses ? QSet<QString>() : requireProofs(m_plan, m_fleet, m_request);
        holdBackAllOutOfOrder();
        planRehearsals(m_plan, m_fleet, m_preflight, m_overrides);
        if (traitsOf(m_request.kind).changesSalt) {
            if (hostsToRehearse(m_plan) > 0)
                holdBackAllOutOfOrder();
            for (PlannedHost &planned : m_plan.hosts) {
                tieToMasters(planned);
                addHealthProof(planned);
                shareWithPrevious(planned);
            }
        }
        assignWaves(m_plan, m_fleet, blocking);
        noteOtherNames(m_plan, m_fleet);
        m_plan.unplanned = unplannedMinions();
        return m_plan;
    }

private:
    void shareWithPrevious(PlannedHost &planned) const
    {
        if (const qsizetype index = &planned - m_plan.hosts.constData(); index > 0)
            shareAlike(planned, m_plan.hosts.at(index - 1));
    }

    std::optional<Release> defaultFor(const HostRecord &record)
    {
        // A master's settled version is its minions' default, even if something newer has appeared since.
        std::optional<Release> settled;
        for (const QString &master : record.masters) {
            if (const auto release = m_request.versions.value(master).release();
                release && (!settled || release < settled))
                settled = release;
        }
        if (settled || record.masters.isEmpty() || record.facts()->has(Role::Master) ||
            std::ranges::none_of(m_fleet.mastersAbove(record), &HostRecord::facts))
            return settled ? settled : defaultRelease(record, m_fleet);
        if (!m_defaults.contains(record.masters))
            m_defaults.insert(record.masters, defaultRelease(record, m_fleet));
        return m_defaults.value(record.masters);
    }

    void decide(PlannedHost &planned)
    {
        const HostRecord &record = m_fleet.at(planned.host.name);
        const Facts &facts = *record.facts();
        if (!facts.core() || !facts.removed.isEmpty()) {
            const auto missing = std::ranges::find_if(record.findings, [](const Finding &finding) {
                return finding.id == findingIds::saltMissing || finding.id == findingIds::saltRemoved ||
                       finding.id == findingIds::notPackaged;
            });
            return holdBack(planned, {"packages", Verdict::Block, missing->summary, missing->advice});
        }
        if (!facts.unsupportedManager.isEmpty()) {
            return holdBack(
                planned,
                {"packages", Verdict::Block,
                 Tr::tr("The host's package manager is %1, which Saltlift cannot drive.").arg(facts.unsupportedManager),
                 Tr::tr("Upgrade Salt there with the system's own tools.")});
        }
        if (!m_request.options.packages.isEmpty() && !m_plan.traits().goesBack &&
            !anyFits(m_request.localPackages, facts)) {
            return holdBack(planned, {"target", Verdict::Block,
                                      Tr::tr("The folder has none of this host's packages, for %1 on %2.")
                                          .arg(idOf(facts.manager), facts.architecture),
                                      Tr::tr("Add them, or leave the host out.")});
        }
        const Version settled = m_request.versions.value(planned.host.name);
        const auto target = settled.isEmpty() ? targetVersion(facts, m_request.options, defaultFor(record)) : settled;
        if (!target)
            return holdBack(planned, target.error());
        planned.to = *target;
        if (!traitsOf(m_request.kind).goesBack && planned.to.release() < planned.from.release()) {
            return holdBack(
                planned,
                {"target", Verdict::Block,
                 Tr::tr("The host has %1, which is newer than %2.").arg(planned.from.text(), planned.to.text()),
                 Tr::tr("An upgrade never downgrades; use a roll back or a repair.")});
        }

        planned.pins = undoOf(m_request.pinsToUndo.value(planned.host.name), facts);
        if (m_request.options.changePins && planned.pins.isEmpty())
            planned.pins = pinEditsFor(facts, planned.to);
        const bool stale = std::ranges::any_of(facts.units, [&](const Unit &unit) { return facts.runsOldCode(unit); });
        if (planned.from == planned.to && facts.databaseClean() &&
            (!traitsOf(m_request.kind).changesSalt ||
             (!stale && planned.pins.isEmpty() && !hasOtherWork(planned, facts)))) {
            if (const QStringList lacking = lackingExtensions(facts, m_request.options);
                m_plan.traits().goesUp && !lacking.isEmpty()) {
                return holdBack(
                    planned, {"extensions", Verdict::Block,
                              Tr::tr("The host is on %1 already, and an extension is installed only with a new Salt.")
                                  .arg(planned.to.text()),
                              Tr::tr("Run there: salt-pip install %1").arg(lacking.join(' '))});
            }
            planned.intent = Intent::Current;
            planned.reason = Tr::tr("Already on %1.").arg(planned.to.text());
            planned.pins.clear();
            return;
        }
        const bool fromFolder = !m_request.options.packages.isEmpty() && planned.from != planned.to;
        const QStringList missing =
            fromFolder ? missingFrom(m_request.localPackages, facts, planned.to) : QStringList();
        if (!missing.isEmpty() && !m_plan.traits().goesBack) {
            return holdBack(planned, {"target", Verdict::Block,
                                      Tr::tr("The folder of packages lacks %1 %2 for %3.")
                                          .arg(missing.join(", "), planned.to.text(), facts.architecture),
                                      Tr::tr("Add what is missing, and plan again.")});
        }
        planned.steps = stepsOnStates(planned, facts, m_request);
        const bool guarded = isGuarded(planned, facts, m_request.kind);
        const auto targetOf = [this](const QString &name) {
            return changes(name) ? m_byName.value(name)->to : Version();
        };
        const Checks autoRollback =
            guarded && !m_request.options.noRevert ? Checks{checkAutoRollback(planned, m_fleet, targetOf)} : Checks();
        const GuardTerms terms{!autoRollback.isEmpty() && autoRollback.first().verdict == Verdict::Pass,
                               timeToSignIn(planned, m_fleet, m_request.options)};
        if (!m_plan.traits().rehearses || planned.steps.isEmpty())
            planned.steps << installSteps(planned, facts, m_request.kind, m_request.options,
                                          guarded ? std::optional(terms) : std::nullopt);
        if (fromFolder && missing.isEmpty())
            takeFromFolder(planned, facts);
        planned.provesStates = m_plan.traits().goesUp && planned.from != planned.to;
        for (const Package &package : goesBackAsItIs(planned) ? facts.otherBroken : QList<Package>())
            planned.otherPackages << package.name;
        const Checks checks =
            preflight({planned, record, m_fleet, m_request.kind, m_request.options, m_preflight, m_request.now.date()});
        planned.checks = m_overrides.applyTo(checks, planned.host.name) + autoRollback;
        if (planned.verdict() == Verdict::Block) {
            planned.intent = Intent::HeldBack;
            planned.reason = blockReason(planned.checks);
        }
    }

    // For a host whose Salt stays as it is. Only an rpm host's job can tell whether it needs a reboot.
    bool hasOtherWork(const PlannedHost &planned, const Facts &facts) const
    {
        const PlanOptions &options = m_request.options;
        return m_plan.traits().goesUp &&
               ((options.reboot && (facts.rebootRequired || facts.manager != PackageManager::Apt)) ||
                (!extrasFor(planned, options).isEmpty() &&
                 !m_preflight.simulations.value(planned.host.name).installsNothing));
    }

    void addHealthProof(PlannedHost &planned) const
    {
        if (planned.intent != Intent::Change)
            return;
        planned.provesHealth =
            !planned.steps.isEmpty() || !planned.healthSince.isEmpty() || !m_request.options.hooks.check.isEmpty();
        planned.sealedCheck = m_preflight.sealedChecks.value(planned.host.name);
    }

    // No install can be simulated before the files are on the host.
    void takeFromFolder(PlannedHost &planned, const Facts &facts) const
    {
        const QList<Version> versions =
            does(planned, Verb::KeepOldPackages) ? QList{planned.to, planned.from} : QList{planned.to};
        Steps first{takeStep(m_request.localPackages, facts, versions)};
        if (does(planned, Verb::Install)) {
            first << fetchSteps(planned, Verb::TryInstall, m_request.options);
        }
        std::ranges::replace(planned.steps, Step{Verb::Download, packageSpecs(planned)},
                             Step{Verb::KeepTarget, packageSpecs(planned)});
        planned.steps = first + planned.steps;
    }

    bool changes(const QString &name) const
    {
        const PlannedHost *planned = m_byName.value(name);
        return planned && planned->intent == Intent::Change;
    }

    std::optional<Check> orderCheck(const PlannedHost &planned) const
    {
        if (planned.intent != Intent::Change || planned.onlyProves())
            return std::nullopt;
        std::optional<Check> unprovenMaster;
        for (const QString &name : traitsOf(m_request.kind).goesUp ? planned.masters : QStringList()) {
            const PlannedHost *master = m_byName.value(name);
            if (auto failed = failedMasterCheck(name))
                unprovenMaster = m_overrides.applyTo(*failed, planned.host.name);
            if (master && master->intent == Intent::HeldBack && master->from.release() <= master->to.release())
                return Check{"order", Verdict::Block, Tr::tr("The master %1 is held back.").arg(name), master->reason};
        }
        const Expected expected = [this](const QString &name) {
            return changes(name) ? m_byName.value(name)->to.release() : std::nullopt;
        };
        const Check order =
            m_overrides.applyTo(checkOrder(planned, m_request.kind, m_fleet, expected, m_preflight), planned.host.name);
        return unprovenMaster && unprovenMaster->verdict > order.verdict ? unprovenMaster : order;
    }

    // Leaving a failed master out of the plan does not make it fit to serve.
    std::optional<Check> failedMasterCheck(const QString &name) const
    {
        const auto failure = m_request.failures.constFind(name);
        const HostRecord &master = m_fleet.at(name);
        if (failure == m_request.failures.cend() || changes(name) || !master.facts() ||
            failure->planned.host.address != master.host.address || failure->planned.to != master.facts()->installed())
            return std::nullopt;
        return overridable({"order", Verdict::Block,
                            Tr::tr("Run %1 left the master %2 unproven.").arg(failure->run, name),
                            Tr::tr("Put the master in the plan, or override this with a reason (--override).")},
                           {failure->run + ' ' + name});
    }

    bool holdBackOutOfOrder()
    {
        bool any = false;
        for (PlannedHost &planned : m_plan.hosts) {
            const auto check = orderCheck(planned);
            if (check && check->verdict == Verdict::Block) {
                holdBack(planned, *check);
                any = true;
            }
        }
        return any;
    }

    // Holding one host back can strand another, so look again until nothing changes.
    void holdBackAllOutOfOrder()
    {
        while (m_plan.traits().changesSalt && holdBackOutOfOrder()) {
        }
    }

    void tieToMasters(PlannedHost &planned)
    {
        if (const auto check = orderCheck(planned))
            planned.checks << *check;
        if (!traitsOf(m_request.kind).goesUp)
            return;
        QStringList needs;
        for (const QString &master : planned.masters) {
            // Of two peers, only the later waits for the other.
            if (changes(master) && m_byName.value(master) < &planned)
                needs << master;
        }
        const Facts *facts = m_fleet.at(planned.host.name).facts();
        const Unit *syndic = facts && planned.stage == Stage::Syndics ? facts->unit(Role::Syndic) : nullptr;
        const bool masterRestarts =
            std::ranges::any_of(needs, [this](const QString &name) { return !m_byName.value(name)->onlyProves(); });
        if ((planned.intent == Intent::Current || planned.onlyProves()) && masterRestarts && syndic &&
            syndic->activity == Activity::Active) {
            planned.intent = Intent::Change;
            planned.reason.clear();
            planned.proofs.clear();
            planned.steps = {{Verb::Restart, {syndic->name}}};
        }
        if (planned.intent == Intent::Change)
            planned.needs = needs;
    }

    QStringList unplannedMinions() const
    {
        QSet<QString> masters;
        QSet<QString> covered;
        for (const PlannedHost &planned : m_plan.hosts) {
            const Facts *facts = m_fleet.at(planned.host.name).facts();
            if (planned.intent != Intent::LeftOut || (facts && facts->foreign))
                covered << (facts ? facts->minionId : planned.host.name);
            for (const QString &id : facts &&planned.intent != Intent::LeftOut ? facts->proxyIds : QStringList())
                covered << id;
            for (const QString &name : planned.masters + QStringList{planned.host.name})
                masters << name;
        }
        QStringList ids;
        for (const QString &name : masters) {
            if (const Facts *facts = m_fleet.at(name).facts(); facts && facts->master)
                ids << facts->master->accepted;
        }
        ids.removeIf([&](const QString &id) { return covered.contains(id); });
        ids.removeDuplicates();
        ids.sort();
        return ids;
    }

    const Fleet &m_fleet;
    const PlanRequest &m_request;
    const PreflightResults &m_preflight;
    Overrides m_overrides;
    Plan m_plan;
    QHash<QString, const PlannedHost *> m_byName;
    QHash<QStringList, std::optional<Release>> m_defaults; ///< By a minion's masters.
};

} // namespace

Plan makePlan(const Fleet &fleet, const PlanRequest &request, const PreflightResults &preflightResults)
{
    PlanRequest plain = withFirstNames(request, fleet);
    if (traitsOf(plain.kind).rehearses)
        plain.options = optionsOfRehearsal(plain.options);
    if (plain.options.packages.isEmpty())
        return Planner(fleet, plain, preflightResults).make();
    Fleet supplied = fleet;
    for (const HostRecord &record : fleet.records()) {
        if (!record.facts())
            continue;
        ScanResult seen = record.seen;
        seen.facts = std::make_shared<const Facts>(
            withLocalPackages(*seen.facts, plain.localPackages, !traitsOf(plain.kind).goesBack));
        supplied.recordScan(record.host.name, seen);
    }
    return Planner(supplied, plain, preflightResults).make();
}

} // namespace saltlift
