#include "models/run/evidence/health_proof.h"

#include "models/plan/checks/risk_checks.h"

namespace saltlift {
namespace {

void addSizes(const HighstateOutline &highstate, Observations &before, Observations &now)
{
    QList<Observation> earlier;
    QList<Observation> later;
    for (const auto &[file, sizes] : highstate.sizes.asKeyValueRange()) {
        earlier << Observation{.kind = "states", .name = file, .count = sizes.first};
        later << Observation{.kind = "states", .name = file, .count = sizes.second};
    }
    before.add("states", earlier);
    now.add("states", later);
}

} // namespace

QStringList healthKindsOf(const RunHost &host, HealthMoment moment)
{
    const PlannedHost &planned = host.planned();
    QStringList kinds =
        healthKindsToObserve(moment, planned.roles.contains(Role::Master), !host.plan().options.hooks.check.isEmpty());
    // File modes are not compared if a repair or a distribution's packages may change the owners on purpose.
    if (!planned.onlyProves() && (!does<steps::KeepModes>(planned) || host.plan().kind == RunKind::Repair))
        kinds.removeAll("mode");
    return kinds;
}

QStringList healthRecordsOf(const RunHost &host)
{
    QStringList runs{host.run().gotAJob() ? host.state.id() : QString(), host.planned().healthSince};
    runs.removeAll(QString());
    return runs;
}

QList<Observation> proxyObservations(const AnsweredVersions &answers, const Version &installed)
{
    QList<Observation> observations;
    for (const auto &[id, version] : answers.asKeyValueRange())
        observations << Observation{"proxy", id, version.release() == installed.release() ? QString() : version.text()};
    return observations;
}

HealthVerdict judgeHealth(const RunHost &host, HealthObservations look, const HighstateOutline &highstate,
                          HealthMoment moment)
{
    const PlannedHost &planned = host.planned();
    const bool hasOwn = look.records.contains(host.state.id());
    // Only an upgrade needs the record. A repair or a roll back matters more than this proof.
    if (host.run().gotAJob() && !hasOwn) {
        return {{ProofKind::Health, ProofState::Missing,
                 MESSAGE("no-health-record", "The host has no record of what worked before its change."),
                 host.plan().kind != RunKind::Upgrade}};
    }

    const QStringList kinds = healthKindsOf(host, moment);
    Observations before = look.records.value(hasOwn ? host.state.id() : planned.healthSince);
    addSizes(highstate, before, look.now);
    HealthComparison comparison = compareHealth(before, look.now, kinds);
    if (hasOwn && look.records.contains(planned.healthSince)) {
        const HealthComparison older = compareHealth(look.records.value(planned.healthSince), look.now, kinds);
        // A roll back only warns, because stopping would leave the other hosts on the bad release.
        for (const Loss &loss : older.losses) {
            if (host.plan().kind == RunKind::Upgrade)
                comparison.losses << loss;
            else
                comparison.warnings << loss.text;
        }
    }

    HealthVerdict verdict{proofOf(comparison), comparison.warnings, CheckResult::in(look.now), comparison.mayRecover};
    if (verdict.proof.state == ProofState::Failed) {
        const Message retry =
            MESSAGE("mend-and-retry", "Put that right and retry. If it is as intended, retry with --accept "
                                      "health=%1 and a reason (--override).")
                .arg(host.name());
        verdict.proof.detail +=
            '\n' + (host.plan().traits().isRollout ? retry : MESSAGE("mend-on-host", "Put that right on the host."));
    }
    if (const Messages states = statesThatUndo(planned, highstate.managed); !states.isEmpty())
        verdict.warnings
            << MESSAGE("highstate-would-undo", "The next highstate would undo the change: %1").arg(join(states));
    return verdict;
}

} // namespace saltlift
