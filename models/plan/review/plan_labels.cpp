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

Message nameOf(Intent intent)
{
    switch (intent) {
    case Intent::Change: return MESSAGE("intent-change", "Changes");
    case Intent::Current: return MESSAGE("intent-current", "Current");
    case Intent::HeldBack: return MESSAGE("intent-held-back", "Held back");
    case Intent::LeftOut: return MESSAGE("intent-left-out", "Left out");
    }
    return {};
}

Message nameOfWave(const Plan &plan, int wave)
{
    const Wave planned = plan.waves.value(wave);
    if (planned.onlyProves) {
        return planned.stage != Stage::Minions
                   ? MESSAGE("wave-check-of-host", "Check of %1").arg(planned.hosts.value(0))
               : planned.canary ? MESSAGE("wave-check-of-canaries", "Check of canaries")
                                : MESSAGE("wave-check-of-minions", "Check of minions");
    }
    if (planned.stage != Stage::Minions) {
        const Message role =
            planned.stage == Stage::Masters ? MESSAGE("wave-master", "Master") : MESSAGE("wave-syndic", "Syndic");
        const QString host = planned.hosts.value(0);
        return host.contains(planned.stage == Stage::Masters ? u"master" : u"syndic", Qt::CaseInsensitive)
                   ? host
                   : role + ' ' + host;
    }
    const int number = plan.numberOf(wave);
    const Message title = planned.name.isEmpty() ? MESSAGE("wave-number", "Wave %1").arg(number)
                                                 : MESSAGE("wave-named", "Wave %1: %2").arg(number, planned.name);
    return planned.canary ? MESSAGE("wave-canaries", "%1 (canaries)").arg(title) : title;
}

} // namespace saltlift
