#include "models/plan/current.h"

#include "models/findings/diagnose.h"
#include "models/findings/silence.h"
#include "models/plan/plan_outline.h"
#include "models/proof/proofs.h"

#include <algorithm>
#include <set>

namespace saltlift {

namespace {

Proof masterAnswerOfScan(const HostRecord &record)
{
    if (!record.seen.busError.isEmpty())
        return {ProofKind::Answer, ProofState::Missing,
                MESSAGE("master-question-failed", "The master could not be asked: %1").arg(record.seen.busError)};
    if (record.seen.carriesAnswers)
        return {ProofKind::Answer, ProofState::Passed,
                MESSAGE("minions-answer", "Minions answer through this master.")};
    return {ProofKind::Answer, ProofState::Missing,
            MESSAGE("no-minion-answers", "No minion answers through this master.")};
}

// A release behaves the same on hosts with the same platform, whichever version they came from.
QString platformOf(const PlannedHost &planned)
{
    return planned.os + '\n' + idOf(planned.manager) + '\n' + planned.to.text();
}

// The run that recorded what worked before the host first failed.
QString healthRecordOf(const OpenFailure &failure)
{
    const PlannedHost &planned = failure.planned;
    return planned.healthSince.isEmpty() && planned.provesHealth ? failure.run : planned.healthSince;
}

class ProofRequirer
{
public:
    ProofRequirer(Plan &plan, const Fleet &fleet, const PlanRequest &request)
        : m_plan(plan), m_fleet(fleet), m_request(request)
    {
        for (const PlannedHost &planned : std::as_const(plan.hosts)) {
            if (const auto release = planned.to.release())
                m_targets.insert(*release);
        }
        // Other hosts are upgraded because the current hosts work, so those must have stayed up for a soak.
        m_minimumUptime = plan.options.timeouts.stayUp;
        if (plan.count(Intent::Change) > 0)
            m_minimumUptime = std::max(m_minimumUptime, std::min(plan.options.soak, usualSoak));
    }

    QSet<QString> run()
    {
        for (PlannedHost &planned : m_plan.hosts) {
            if (const OpenFailure *failure = failureOf(planned)) {
                carryOverFailure(planned, *failure);
                addExcusedProofs(planned, *failure);
            } else if (planned.intent == Intent::Current) {
                checkCurrentHost(planned);
            }
        }
        // With no earlier run to explain it, a broken host on the wanted version counts as a failed canary, unless
        // another host of its platform works on that version.
        for (const PlannedHost *planned : std::as_const(m_unproven)) {
            if (!m_provenPlatforms.contains(platformOf(*planned)) ||
                m_plan.options.canaries.contains(planned->host.name))
                m_blocking << planned->host.name;
        }
        return m_blocking;
    }

private:
    const OpenFailure *failureOf(PlannedHost &planned) const
    {
        const auto failure = m_request.failures.constFind(planned.host.name);
        if (failure == m_request.failures.cend() || planned.intent == Intent::LeftOut || !m_plan.traits().isRollout ||
            failure->planned.host.address != planned.host.address)
            return nullptr;
        // After a roll back, a master must serve what it served before the upgrade, not after the failure.
        if (m_plan.kind == RunKind::Rollback) {
            if (!m_plan.options.acceptMasterChanges)
                planned.baseline = failure->planned.baseline;
            planned.healthSince = healthRecordOf(*failure);
        }
        const auto release = failure->planned.to.release();
        const bool sameRelease =
            planned.to.isEmpty() ? release && m_targets.contains(*release) : planned.to.release() == release;
        return sameRelease ? &*failure : nullptr;
    }

    void carryOverFailure(PlannedHost &planned, const OpenFailure &failure)
    {
        const HostRecord &record = m_fleet.at(planned.host.name);
        const bool untouched = record.facts() && record.facts()->databaseClean() && planned.from != planned.to;
        planned.healthSince = healthRecordOf(failure);
        if (failure.blocks)
            m_blocking << planned.host.name;
        if (!untouched && !m_plan.options.acceptMasterChanges)
            planned.baseline = failure.planned.baseline;
        if (planned.intent == Intent::Change || (untouched && !failure.blocks))
            return;
        if (!record.facts()) {
            planned.to = failure.planned.to;
            planned.stage = failure.planned.stage;
            planned.masters = failure.planned.masters;
        }
        planned.keptStopped = failure.keptStopped;
        planned.provesStates = m_plan.kind == RunKind::Upgrade && failure.planned.provesStates;
        for (const Unit &unit : record.facts() ? record.facts()->units : QList<Unit>()) {
            if (unit.isUnusedApi() && !planned.keptStopped.contains(unit.name))
                planned.keptStopped << unit.name;
        }
        const Seconds soak =
            planned.stage == Stage::Minions ? m_plan.options.soak : std::min(m_plan.options.soak, usualSoak);
        planned.stayUp = failure.blocks ? soak : Seconds(0);

        Message state = planned.intent == Intent::HeldBack ? planned.checks.value(firstBlock(planned)).text : QString();
        if (planned.intent == Intent::Current) {
            const HostResult result =
                judge(planned.to, planned.successIn(m_plan.kind), proofsOfScan(planned, record, m_fleet));
            state = isSuccess(result.outcome) ? QString() : result.reason.firstLine();
        }
        planCheckOnly(planned,
                      join({MESSAGE("left-unproven", "Run %1 left the host unproven.").arg(failure.run), state}));
    }

    void addExcusedProofs(PlannedHost &planned, const OpenFailure &failure) const
    {
        const Overrides overrides(m_plan.options, m_request.shown);
        for (const Proof &proof : failure.proofs) {
            // A proof with no detail was not tried, so there is nothing to show.
            if (proof.state == ProofState::Passed || proof.detail.isEmpty())
                continue;
            if (const auto excuse = overrides.excuseFor(proof, planned.host.name))
                planned.checks << *excuse;
        }
    }

    void checkCurrentHost(PlannedHost &planned)
    {
        const HostRecord &record = m_fleet.at(planned.host.name);
        const Facts &facts = *record.facts();
        planned.keptStopped = stoppedOnPurpose(facts);
        Proofs proofs = proofsOfScan(planned, record, m_fleet);
        // A download needs no master, so a missing answer is excused.
        proofs.answer.excused |= !m_plan.traits().changesHosts && proofs.answer.state == ProofState::Missing;
        const HostResult result = judge(planned.to, planned.successIn(m_plan.kind), proofs);
        const Message problem = isSuccess(result.outcome) ? undoFailure(facts) : result.reason.firstLine();
        const bool justStarted =
            m_plan.kind == RunKind::Upgrade && timeLeftToStayUp(facts, m_minimumUptime) > Seconds(0);
        if (problem.isEmpty() && !justStarted) {
            planned.proofs = result.proofs;
            if (result.isProven() && planned.stage == Stage::Minions)
                m_provenPlatforms << platformOf(planned);
            return;
        }
        const Message text =
            MESSAGE("current-but-unproven", "The host has %1, but is not proven. %2")
                .arg(planned.to.text(),
                     problem.isEmpty() ? MESSAGE("agent-just-started", "The agent has only just started.") : problem);
        // A run would wait in vain for a minion that cannot be asked. A master is still tried.
        const bool cannotBeAsked = result.outcome == Outcome::Unknown && planned.stage == Stage::Minions;
        if (m_plan.kind != RunKind::Upgrade || cannotBeAsked)
            return holdBack(planned, {"unproven", Verdict::Block, text});
        planned.stayUp = m_minimumUptime;
        planCheckOnly(planned, text);
        m_unproven << &planned;
    }

    static qsizetype firstBlock(const PlannedHost &planned)
    {
        return std::ranges::find(planned.checks, Verdict::Block, &Check::verdict) - planned.checks.begin();
    }

    static void planCheckOnly(PlannedHost &planned, const Message &text)
    {
        planned.intent = Intent::Change;
        planned.steps.clear();
        planned.pins.clear();
        planned.reason = text;
        planned.checks = {{"unproven", Verdict::Warn, text,
                           MESSAGE("run-checks-first",
                                   "The run checks the host first, and installs nothing there. If the host is broken, "
                                   "repair it, roll it back or leave it out.")}};
    }

    Plan &m_plan;
    const Fleet &m_fleet;
    const PlanRequest &m_request;
    std::set<Release> m_targets;
    Seconds m_minimumUptime{0};
    QSet<QString> m_provenPlatforms;
    QList<const PlannedHost *> m_unproven;
    QSet<QString> m_blocking;
};

} // namespace

Proofs proofsOfScan(const PlannedHost &planned, const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    Proofs proofs{provePackages(facts, planned.packages, planned.to), proveDatabase(facts),
                  proveServices(facts, facts, {planned.keptStopped})};
    if (canBeAsked(record)) {
        proofs.answer = masterAnswerOfScan(record);
        if (!facts.isUp(Role::Minion) || proofs.answer.state != ProofState::Passed)
            return proofs;
    }
    proofs.answer =
        answerWithoutAsking(record, planned.to, planned.keptStopped).value_or(proveAnswer(record, fleet, planned.to));
    return proofs;
}

QStringList stoppedOnPurpose(const Facts &facts)
{
    QStringList names;
    for (const Unit &unit : facts.units) {
        // A stopped master that has accepted minions counts as stopped on purpose only if it is switched off.
        const bool hasMinions = unit.role == Role::Master && facts.master && !facts.master->accepted.isEmpty();
        const bool stopped =
            unit.activity == Activity::Stopped && !unit.exitedByItself && !unit.stoppedByInstall && !hasMinions;
        if (unit.activity != Activity::Active && (isSwitchedOff(unit) || unit.isUnusedApi() || stopped))
            names << unit.name;
    }
    return names;
}

QSet<QString> requireProofs(Plan &plan, const Fleet &fleet, const PlanRequest &request)
{
    return ProofRequirer(plan, fleet, request).run();
}

} // namespace saltlift
