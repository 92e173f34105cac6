#include "models/run/job/final_check.h"

#include "models/findings/silence.h"
#include "models/plan/checks/order.h"
#include "models/plan/checks/preflight.h"
#include "models/plan/checks/risk_checks.h"
#include "models/repair/repair_rules.h"
#include "models/run/job/baseline_rules.h"
#include "models/run/schedule/scheduler.h"

#include <algorithm>

namespace saltlift {

namespace {

// A stored plan has the mirror only in its step, so the mirror is not compared.
bool plansSameSourceMove(const steps::MoveSource &move, const PlannedHost &planned)
{
    const auto *shown = findStep<steps::MoveSource>(planned.steps);
    const auto isSame = [](const PinLine &a, const PinLine &b) { return a.path == b.path && a.text == b.text; };
    return shown && shown->majorVersion == move.majorVersion &&
           std::ranges::equal(shown->retired, move.retired, isSame);
}

// After an install, both Restart and EnsureRunning give a new process, so one can replace the other.
bool isAmongSteps(const Step &step, const PlannedHost &planned)
{
    if (planned.steps.contains(step))
        return true;
    if (const auto *ensure = step.as<steps::EnsureRunning>())
        return planned.steps.contains(Step(steps::Restart{ensure->name}));
    if (const auto *restart = step.as<steps::Restart>())
        return does<steps::Reinstall>(planned) && planned.steps.contains(Step(steps::EnsureRunning{restart->name}));
    return step.is<steps::MoveSource>() && plansSameSourceMove(*step.as<steps::MoveSource>(), planned);
}

// This uses only the versions that run now, except that a peer master which is still waiting is expected to follow.
Check orderNow(const RunHost &host, const PreflightResults &preflightResults)
{
    const PlannedReleaseOf peersFollow = [&](const QString &other) {
        const int index = host.state.indexOf(other);
        const bool follows =
            index >= 0 && !host.state.hosts().at(index).result && host.fleet.arePeers(host.name(), other);
        return follows ? host.plan().hosts.at(index).to.release() : std::nullopt;
    };
    return checkOrder(host.planned(), host.plan().kind, host.fleet, peersFollow, preflightResults);
}

Event overrideOf(const Check &check, const RunHost &host, const QString &who)
{
    return events::Overridden{.host = host.name(), .text = check.text + ' ' + check.remedy, .who = who};
}

Decision decideByBlocks(const RunHost &host, const Checks &found, const QString &who)
{
    const Checks checks = Overrides::of(host.plan(), host.planned()).applyTo(found, host.name());
    if (const Message reason = blockReason(checks); !reason.isEmpty())
        return Decision::skip(reason);
    Events overrides;
    for (const Check &check : checks) {
        if (check.id == overriddenCheck)
            overrides << overrideOf(check, host, who);
    }
    return Decision::start(overrides);
}

} // namespace

std::optional<Decision> decideByProbe(const RunHost &host)
{
    const Facts *facts = host.record().facts();
    if (!facts)
        return Decision::skip(host.record().seen.error->message);
    QStringList packages;
    for (const Package &package : facts->packages)
        packages << package.name;
    const PlannedHost &planned = host.planned();
    if (facts->installed() == planned.from && packages == planned.packages)
        return std::nullopt;
    if (facts->installed() == planned.to && facts->databaseClean())
        return Decision::onlyProve();
    return Decision::skip(MESSAGE("host-changed-since-plan",
                                  "The host has changed since the plan was made, and now has %1 of %2. Plan again.")
                              .arg(facts->installed().text(), packages.join(", ")));
}

Decision decideByChecks(const RunHost &host, const PreflightResults &preflightResults, QDate today, const QString &who)
{
    if (const auto decision = decideByProbe(host))
        return *decision;
    const Plan &plan = host.plan();
    Checks checks =
        preflight(plan.kind, {host.planned(), host.record(), host.fleet, plan.options, preflightResults, today});
    // If the plan has not accepted this block, it saw the host over SSH, and the host can still use either route.
    if (!hasAccepted(host.planned(), u"route"))
        checks.removeIf([](const Check &check) { return check.id == u"route" && check.subjects.contains("way-back"); });
    if (plan.traits().changesHosts)
        checks << orderNow(host, preflightResults);
    return decideByBlocks(host, checks, who);
}

bool needsBaseline(const RunHost &host)
{
    return canBeAsked(host.record()) && !host.run().baseline;
}

Decision decideByBaseline(const RunHost &host, const BusSnapshot &snapshot, const QString &who)
{
    if (!canBeAsked(host.record()))
        return Decision::skip(MESSAGE("master-down-before-install", "The master went down just before its install."));
    const PlannedHost &planned = host.planned();
    Events events;
    if (const auto check = baselineCheck(host.record(), host.fleet, snapshot)) {
        // A roll back or a restart may fix a master that cannot report what it serves, so this is only noted.
        if (host.plan().kind != RunKind::Upgrade || planned.from == planned.to)
            events << events::Noted{.host = host.name(), .text = check->text};
        else if (Overrides::of(host.plan(), planned).excuses(ProofKind::Answer, host.name()))
            events << overrideOf(
                {.text = check->text,
                 .remedy = MESSAGE("overridden", "Overridden: %1").arg(host.plan().options.overrideReason)},
                host, who);
        else if (const Decision decision = decideByBlocks(host, {*check}, who); decision.starts())
            events << decision.events;
        else
            return decision;
    }
    events << events::BaselineTaken{.host = host.name(),
                                    .baseline = baselineOf(planned, host.fleet, snapshot, host.state.id())};
    return Decision::start(events);
}

Decision decideByHealth(const RunHost &host, const Observations &observations, const Message &error, const QString &who)
{
    // A repair or a roll back matters more than the record of the host's health.
    if (host.plan().kind != RunKind::Upgrade)
        return Decision::start();
    if (!error.isEmpty())
        return Decision::skip(
            MESSAGE("health-not-recorded", "What works on the host could not be recorded. %1").arg(error));
    if (host.plan().options.hooks.check.isEmpty())
        return Decision::start();
    const auto check = CheckResult::in(observations);
    if (!check)
        return Decision::skip(MESSAGE("check-not-run", "Your check could not be run on the host."));
    return check->passed() ? Decision::start() : decideByBlocks(host, {failedOwnCheck(*check)}, who);
}

Decision skipIfRunIsOver(const Decision &decision, const RunHost &host, const QDateTime &now)
{
    if (decision.kind == Decision::Kind::Skip)
        return decision;
    const Message reason =
        fitsInWindow(host.state, host.index, now) ? reasonToStop(host.state) : outOfTime(host.state, host.index);
    return reason.isEmpty() ? decision : Decision::skip(reason);
}

HostResult skipped(const RunHost &host, const Message &reason)
{
    const HostRecord &record = host.record();
    return {.outcome = Outcome::Skipped,
            .reason = reason,
            .installed = record.facts() ? record.facts()->installed() : host.planned().from,
            .findings = record.findings};
}

Decision decideRepair(const RunHost &host)
{
    HostRecord record = host.record();
    if (!record.facts())
        return Decision::skip(record.seen.error->message);
    if (!record.facts()->lockHolder.isEmpty())
        return Decision::skip(record.findings.value(0).summary);
    // This run holds the lease itself, so the lease does not mean that another run will restore a changed setting.
    Facts facts = *record.facts();
    facts.leased = false;
    record.seen.facts = std::make_shared<const Facts>(facts);
    const auto repair = chooseRepair(record, host.fleet, host.plan().choices);
    if (!repair)
        return Decision::onlyProve();
    const PlannedHost &planned = host.planned();
    const auto shown = [&](const Step &step) { return isAmongSteps(step, planned); };
    const auto named = [&](const QString &package) { return planned.otherPackages.contains(package); };
    if (repair->version == planned.to && std::ranges::all_of(repair->steps, shown) &&
        std::ranges::all_of(repair->otherPackages, named))
        return Decision::start();
    return Decision::skip(
        MESSAGE("host-changed-since-scan",
                "The host has changed since it was scanned, and needs other steps. Review them and repair again."));
}

} // namespace saltlift
