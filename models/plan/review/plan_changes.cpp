#include "models/plan/planner.h"

#include "models/plan/review/plan_labels.h"

namespace saltlift {

namespace {

bool wasKnown(const Check &check, const Checks &saved)
{
    // A plan of format 1 has only a warning's text, in any language. Its subject is what follows the colon.
    const auto subjectOf = [](const Check &warning) { return warning.text.text().section(':', 1); };
    return std::ranges::any_of(saved, [&](const Check &earlier) {
        return earlier.id == check.id && earlier.verdict == check.verdict &&
               (earlier.text.id().isEmpty() ? subjectOf(earlier) == subjectOf(check) : earlier.text == check.text);
    });
}

Messages hostChanges(const PlannedHost &saved, const PlannedHost &now, bool sameKind)
{
    Messages changes;
    if (saved.from != now.from && !saved.from.isEmpty() && !now.from.isEmpty())
        changes << MESSAGE("changed-version", "the host has %1 now, not %2.").arg(now.from.text(), saved.from.text());
    if (saved.intent != now.intent)
        changes << MESSAGE("changed-intent", "was \"%1\" and is now \"%2\". %3")
                       .arg(nameOf(saved.intent), nameOf(now.intent), now.reason);
    if (saved.intent != Intent::Change || now.intent != Intent::Change || !sameKind)
        return changes;
    if (saved.masters != now.masters)
        changes << MESSAGE("changed-masters", "the host's masters are now %1.").arg(now.masters.join(", "));
    for (const Step &step : now.steps) {
        if (!saved.steps.contains(step))
            changes << MESSAGE("changed-step-added", "new step: %1").arg(describe(step, now.manager));
    }
    for (const Step &step : saved.steps) {
        if (!now.steps.contains(step))
            changes << MESSAGE("changed-step-dropped", "step dropped: %1").arg(describe(step, saved.manager));
    }
    for (const Check &check : now.checks) {
        if (check.verdict == Verdict::Warn && !wasKnown(check, saved.checks))
            changes << MESSAGE("changed-warning", "new warning: %1").arg(check.text);
    }
    return changes;
}

QHash<QString, Message> waveLabelsByHost(const Plan &plan)
{
    QHash<QString, Message> labels;
    for (int wave = 0; wave < plan.waves.size(); ++wave) {
        const Message text = nameOfWave(plan, wave);
        for (const QString &name : plan.waves.at(wave).hosts)
            labels.insert(name, text);
    }
    return labels;
}

} // namespace

Messages changesBetween(const Plan &saved, const Plan &now)
{
    QHash<QString, const PlannedHost *> before;
    for (const PlannedHost &planned : saved.hosts)
        before.insert(planned.host.name, &planned);
    const bool sameKind = saved.kind == now.kind;
    const auto wavesBefore = waveLabelsByHost(saved);
    const auto wavesNow = waveLabelsByHost(now);

    Messages changes;
    for (const PlannedHost &planned : now.hosts) {
        const QString &name = planned.host.name;
        Messages own = before.contains(name) ? hostChanges(*before.value(name), planned, sameKind) : Messages();
        if (sameKind && wavesBefore.contains(name) && wavesNow.contains(name) && wavesBefore[name] != wavesNow[name])
            own << MESSAGE("changed-wave", "now in: %1.").arg(wavesNow[name]);
        for (const Message &change : own)
            changes << name + ": " + change;
    }
    const QSet<QString> known(saved.unplanned.begin(), saved.unplanned.end());
    for (const QString &id : now.unplanned) {
        if (!known.contains(id))
            changes << MESSAGE("changed-new-minion", "%1: accepted by a master since, and not in the plan.").arg(id);
    }
    return changes;
}

} // namespace saltlift
