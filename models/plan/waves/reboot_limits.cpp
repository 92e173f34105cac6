#include "models/plan/waves/reboot_limits.h"

#include "models/plan/checks/risk_checks.h"
#include "models/plan/plan_outline.h"

namespace saltlift {

void limitReboots(Plan &plan, const Fleet &fleet, const Overrides &overrides)
{
    if (!plan.options.reboot)
        return;
    QHash<QString, int> members;
    QHash<QString, int> reachable;
    for (const HostRecord &record : fleet.records()) {
        for (const QString &group : record.sameAs.isEmpty() ? record.host.groups : QStringList()) {
            ++members[group];
            reachable[group] += record.seen.error ? 0 : 1;
        }
    }
    for (PlannedHost &planned : plan.hosts) {
        if (planned.intent != Intent::Change || !does<steps::RebootIfNeeded>(planned))
            continue;
        // Any two hosts without a group may be each other's backup, so only one reboots at a time.
        if (planned.host.groups.isEmpty())
            plan.rebootLimits.insert(QString(), 1);
        for (const QString &group : std::as_const(planned.host.groups)) {
            plan.rebootLimits.insert(group, std::max(1, reachable.value(group) / 2));
            if (reachable.value(group) > 1 || !fleet.at(planned.host.name).facts()->rebootRequired)
                continue;
            // A group with one host cannot stay up during a reboot, so that case only warns.
            if (members.value(group) < 2) {
                planned.checks << Check{
                    "group", Verdict::Warn,
                    MESSAGE("only-host-of-group",
                            "This is the inventory's only host of the group %1, and it will reboot.")
                        .arg(group)};
                continue;
            }
            const Check block{"group", Verdict::Block,
                              MESSAGE("no-other-host-of-group",
                                      "The host would reboot while no other host of the group %1 is reachable.")
                                  .arg(group),
                              MESSAGE("reach-group-or-override",
                                      "Make the other hosts reachable, or override this with a reason (--override).")};
            const Check check = overrides.applyTo(overridable(block, {group}), planned.host.name);
            if (check.verdict == Verdict::Block)
                holdBack(planned, check);
            else
                planned.checks << check;
        }
    }
}

Message describeReboots(const Plan &plan)
{
    QStringList hosts;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change && willReboot(planned))
            hosts << planned.host.name;
    }
    Messages limits;
    for (const auto &[group, limit] : plan.rebootLimits.asKeyValueRange())
        limits << (group.isEmpty() ? MESSAGE("limit-of-no-group", "%1 of the hosts in no group").arg(limit)
                                   : MESSAGE("limit-of-group", "%1 of %2").arg(limit).arg(group));
    if (limits.isEmpty())
        return {};
    return (hosts.isEmpty() ? MESSAGE("no-reboot-asked",
                                      "No host asks for a reboot now. One that does after its install is rebooted.")
                            : MESSAGE("hosts-will-reboot",
                                      "These hosts will reboot: %1. So will any that asks for it after its install.")
                                  .arg(listOf(hosts, 20))) +
           ' ' + MESSAGE("reboot-limits", "At once, at most: %1.").arg(listOf(limits));
}

} // namespace saltlift
