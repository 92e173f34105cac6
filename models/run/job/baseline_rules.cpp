#include "models/run/job/baseline_rules.h"

#include "models/findings/silence.h"
#include "models/plan/overrides.h"

namespace saltlift {

QStringList pillarIdsFor(const Plan &plan, const HostRecord &master, const Fleet &fleet)
{
    constexpr qsizetype mostCanaries = 10;
    constexpr qsizetype fewest = 3;
    QStringList ids;
    const auto add = [&](const QString &id, qsizetype most) {
        if (ids.size() < most && !ids.contains(id) && fleet.hasAccepted(master.host.name, id))
            ids << id;
    };
    for (const Wave &wave : plan.waves) {
        for (const QString &host : wave.stage == Stage::Minions ? wave.hosts : QStringList()) {
            const HostRecord &minion = fleet.at(host);
            if (minion.facts() && minion.masters.contains(master.host.name) && !minion.has(Severity::Error))
                add(minion.facts()->minionId, wave.canary ? mostCanaries : fewest);
        }
    }
    for (const QString &id : acceptedIdsNotDown(master, fleet))
        add(id, fewest);
    return ids;
}

std::optional<Check> baselineCheck(const HostRecord &master, const Fleet &fleet, const BusSnapshot &snapshot)
{
    const bool unanswered = snapshot.answers.isEmpty() && !isStandby(master, fleet);
    if (snapshot.problem.isEmpty() && !unanswered)
        return std::nullopt;
    const Message cause = snapshot.problem.isEmpty()
                              ? MESSAGE("no-minion-answers", "No minion answers through this master.")
                              : snapshot.problem;
    return overridable(
        {"provable", Verdict::Block,
         MESSAGE("baseline-incomplete", "Not all that the master serves could be recorded. %1").arg(cause),
         MESSAGE("excuse-master-proof",
                 "Nothing could prove the master's upgrade. Repair that, or excuse that proof with "
                 "--accept answer=%1 and a reason (--override).")
             .arg(master.host.name)},
        {snapshot.problem.isEmpty() ? "no-answer" : "not-asked"});
}

Baseline baselineOf(const PlannedHost &master, const Fleet &fleet, const BusSnapshot &snapshot, const QString &onMaster)
{
    const Facts &facts = *fleet.at(master.host.name).facts();
    Baseline baseline{.answering = snapshot.answers.keys(),
                      .files = snapshot.files.value_or(QString()),
                      .pillarKeys = snapshot.pillarKeys,
                      .onMaster = snapshot.served ? onMaster : QString(),
                      .masterKey = facts.master->key,
                      .accepted = facts.master->keyEnds};
    // The master's own minion is proven by itself, and minions that the new version shuts out are not waited for.
    const int minimum = does<steps::LowerAuthVersion>(master) ? 0 : minimumAuthVersionAfter(facts, master.toRelease());
    QSet<QString> dropped{facts.minionId};
    for (const QString &id : shutOutAmong(snapshot.answers, master.host.name, fleet, minimum))
        dropped << id;
    baseline.answering.removeIf([&](const QString &id) { return dropped.contains(id); });
    baseline.pillarKeys.removeIf([&](const QMap<QString, QStringList>::iterator &entry) {
        return dropped.contains(entry.key()) || !snapshot.answers.contains(entry.key());
    });
    return baseline;
}

} // namespace saltlift
