#include "models/plan/inputs/plan_inputs.h"

#include "models/base/tr.h"
#include "models/plan/waves/named_waves.h"

namespace saltlift {

void PlanInputs::noteAsked(const PreflightCalls &calls)
{
    for (const PlannedHost *planned : calls.toSimulate)
        m_simulated.insert(planned->host.name, {planned->to, planned->pins});
    for (const PlannedHost *planned : calls.toCheckForRisks)
        m_checkedForRisks << planned->host.name;
    m_pinged = {calls.toPing.begin(), calls.toPing.end()};
    m_mastersAsked = {calls.mastersToAsk.begin(), calls.mastersToAsk.end()};
    m_knowsStates = calls.needsStates;
}

std::optional<Plan> PlanInputs::planAgain(const PlanRequest &other) const
{
    const auto areIn = [](const auto &names, const QSet<QString> &known) {
        return std::ranges::all_of(names, [&](const QString &name) { return known.contains(name); });
    };
    const auto wasChecked = [this](const PlannedHost *planned) {
        return m_checkedForRisks.contains(planned->host.name);
    };
    const auto wasSimulated = [this](const PlannedHost *planned) {
        return m_simulated.value(planned->host.name) == std::pair(planned->to, planned->pins);
    };
    if (other.kind != request.kind || request.fix || other.options.wheels != request.options.wheels ||
        other.options.packages != request.options.packages ||
        other.options.hooks.check != request.options.hooks.check ||
        other.options.extraPackages != request.options.extraPackages ||
        (other.options.reboot && !request.options.reboot) ||
        !wordsToAsk(targetsOf(other.options.namedWaves), fleet).isEmpty() ||
        !areIn(other.names, {request.names.begin(), request.names.end()}))
        return std::nullopt;
    {
        const Plan draft = makePlan(fleet, other, {});
        const PreflightCalls calls = preflightCallsFor(draft, fleet);
        if ((calls.needsStates && !m_knowsStates) || !areIn(calls.toPing, m_pinged) ||
            !areIn(calls.mastersToAsk, m_mastersAsked) || !std::ranges::all_of(calls.toSimulate, wasSimulated) ||
            !std::ranges::all_of(calls.toCheckForRisks, wasChecked))
            return std::nullopt;
    }
    return makePlan(fleet, other, preflightResults);
}

QString PlanProgress::text() const
{
    return (stage == Stage::Scanning ? Tr::tr("Scanning the hosts: %1 of %2")
                                     : Tr::tr("Simulating the install: %1 of %2"))
        .arg(done)
        .arg(total);
}

} // namespace saltlift
