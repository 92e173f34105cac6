#include "models/plan/reboot_limits.h"

#include "models/base/tr.h"
#include "models/plan/install_steps.h"
#include "models/plan/plan_outline.h"
#include "models/plan/preflight.h"

namespace saltlift {

void limitReboots(Plan &plan, const Fleet &fleet)
{
    if (!plan.options.reboot || !plan.traits().isRollout())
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
                            Tr::tr("This is the only host of the group %1, and it will reboot.").arg(group)}
                    : overridable(
                          {"group", Verdict::Block,
                           Tr::tr("The host would reboot while no other host of the group %1 is reachable.").arg(group),
                           Tr::tr("Make the other hosts reachable, or override this with a reason (--override).")},
                          plan.options);
            if (check.verdict == Verdict::Block)
                holdBack(planned, check);
            else
                planned.checks << check;
        }
    }
}

} // namespace saltlift
