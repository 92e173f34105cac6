#include "models/plan/review/plan_labels.h"

#include "models/base/tr.h"

namespace saltlift {

QString label(Stage stage)
{
    switch (stage) {
    case Stage::Masters: return Tr::tr("Masters");
    case Stage::Syndics: return Tr::tr("Syndics");
    case Stage::Minions: return Tr::tr("Minions");
    }
    return {};
}

QString label(RunKind kind)
{
    return Tr::tr(traitsOf(kind).name);
}

QString label(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Pass: return Tr::tr("Pass");
    case Verdict::Warn: return Tr::tr("Warn");
    case Verdict::Block: return Tr::tr("Block");
    }
    return {};
}

QString label(Intent intent)
{
    switch (intent) {
    case Intent::Change: return Tr::tr("Changes");
    case Intent::Current: return Tr::tr("Current");
    case Intent::HeldBack: return Tr::tr("Held back");
    case Intent::LeftOut: return Tr::tr("Left out");
    }
    return {};
}

QString waveLabel(const Plan &plan, int wave)
{
    const Wave planned = plan.waves.value(wave);
    if (planned.onlyProves) {
        return planned.stage != Stage::Minions ? Tr::tr("Check of %1").arg(planned.hosts.value(0))
               : planned.canary                ? Tr::tr("Check of canaries")
                                               : Tr::tr("Check of minions");
    }
    if (planned.stage != Stage::Minions) {
        const QString role = planned.stage == Stage::Masters ? Tr::tr("Master") : Tr::tr("Syndic");
        const QString host = planned.hosts.value(0);
        return host.contains(role, Qt::CaseInsensitive) ? host : role + ' ' + host;
    }
    const int number = plan.numberOf(wave);
    const QString title = planned.name.isEmpty() ? Tr::tr("Wave %1").arg(number)
                                                 : Tr::tr("Wave %1: %2").arg(QString::number(number), planned.name);
    return planned.canary ? Tr::tr("%1 (canaries)").arg(title) : title;
}

} // namespace saltlift
