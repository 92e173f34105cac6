#include "models/plan/planner.h"

#include "models/base/tr.h"
#include "models/plan/review/plan_labels.h"

namespace saltlift {

namespace {

// The plan may have been saved in another language, so only the id and the names after the colon are compared.
bool wasKnown(const Check &check, const Checks &saved)
{
    return std::ranges::any_of(saved, [&](const Check &earlier) {
        return earlier.id == check.id && earlier.verdict == check.verdict &&
               earlier.text.section(':', 1) == check.text.section(':', 1);
    });
}

QStringList hostChanges(const PlannedHost &saved, const PlannedHost &now, bool sameKind)
{
    QStringList changes;
    if (saved.from != now.from && !saved.from.isEmpty() && !now.from.isEmpty())
        changes << Tr::tr("the host has %1 now, not %2.").arg(now.from.text(), saved.from.text());
    if (saved.intent != now.intent)
        changes << Tr::tr("was \"%1\" and is now \"%2\". %3")
                       .arg(label(saved.intent), label(now.intent), now.reason)
                       .trimmed();
    if (saved.intent != Intent::Change || now.intent != Intent::Change || !sameKind)
        return changes;
    if (saved.masters != now.masters)
        changes << Tr::tr("the host's masters are now %1.").arg(now.masters.join(", "));
    for (const Step &step : now.steps) {
        if (!saved.steps.contains(step))
            changes << Tr::tr("new step: %1").arg(describe(step, now.manager));
    }
    for (const Step &step : saved.steps) {
        if (!now.steps.contains(step))
            changes << Tr::tr("step dropped: %1").arg(describe(step, saved.manager));
    }
    for (const Check &check : now.checks) {
        if (check.verdict == Verdict::Warn && !wasKnown(check, saved.checks))
            changes << Tr::tr("new warning: %1").arg(check.text);
    }
    return changes;
}

QHash<QString, QString> waveLabelsByHost(const Plan &plan)
{
    QHash<QString, QString> labels;
    for (int wave = 0; wave < plan.waves.size(); ++wave) {
        const QString text = waveLabel(plan, wave);
        for (const QString &name : plan.waves.at(wave).hosts)
            labels.insert(name, text);
    }
    return labels;
}

} // namespace

QStringList changesBetween(const Plan &saved, const Plan &now)
{
    QHash<QString, const PlannedHost *> before;
    for (const PlannedHost &planned : saved.hosts)
        before.insert(planned.host.name, &planned);
    const bool sameKind = saved.kind == now.kind;
    const auto wavesBefore = waveLabelsByHost(saved);
    const auto wavesNow = waveLabelsByHost(now);

    QStringList changes;
    for (const PlannedHost &planned : now.hosts) {
        const QString &name = planned.host.name;
        QStringList own = before.contains(name) ? hostChanges(*before.value(name), planned, sameKind) : QStringList();
        if (sameKind && wavesBefore.contains(name) && wavesNow.contains(name) && wavesBefore[name] != wavesNow[name])
            own << Tr::tr("now in: %1.").arg(wavesNow[name]);
        for (const QString &change : own)
            changes << name + ": " + change;
    }
    const QSet<QString> known(saved.unplanned.begin(), saved.unplanned.end());
    for (const QString &id : now.unplanned) {
        if (!known.contains(id))
            changes << Tr::tr("%1: accepted by a master since, and not in the plan.").arg(id);
    }
    return changes;
}

} // namespace saltlift
