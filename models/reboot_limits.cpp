#include "models/reboot_limits.h"

#include "models/install_steps.h"
#include "models/plan_outline.h"
#include "models/preflight.h"
#include "models/tr.h"

namespace saltlift {

void limitReboots(Plan &plan, const Fleet &fleet)
{
    if (!plan.options.reboot || !plan.isRollout())
        return;
    QHash<QString, int> members;
    QHash<QString, int> inReach;
    for (const HostRecord &record : fleet.records()) {
        for (const QString &group : record.sameAs.isEmpty() ? record.host.groups : QStringList()) {
            ++members[group];
            inReach[group] += record.seen.error ? 0 : 1;
        }
    }
    for (PlannedHost &planned : plan.hosts) {
        if (planned.intent != Intent::Change || !does(planned, Verb::RebootIfNeeded))
            continue;
        for (const QString &group : std::as_const(planned.host.groups)) {
            plan.rebootLimits.insert(group, std::max(1, inReach.value(group) / 2));
            if (inReach.value(group) > 1 || !fleet.at(planned.host.name).facts()->rebootRequired)
                continue;
            // A group of one has no way to stay up.
            const Check check =
                members.value(group) < 2
                    ? Check{"group", Verdict::Warn,
                            Tr::tr("It is the only host of the group %1, and will reboot.").arg(group)}
                    : overridable(
                          {"group", Verdict::Block,
                           Tr::tr("It would reboot while no other host of the group %1 is in reach.").arg(group),
                           Tr::tr("Reach the others, or override this with a reason (--override).")},
                          plan.options);
            if (check.verdict == Verdict::Block)
                holdBack(planned, check);
            else
                planned.checks << check;
        }
    }
}

} // namespace saltlift
