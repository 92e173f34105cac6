#include "models/plan/checks/order.h"

#include "models/findings/silence.h"
#include "models/host/salt/salt_releases.h"
#include "models/plan/overrides.h"

namespace saltlift {

namespace {

Check orderBlock(const Message &text, const Message &remedy)
{
    return {"order", Verdict::Block, text, remedy};
}

std::optional<Check> whyNotRunning(const HostRecord &master)
{
    const QString &name = master.host.name;
    if (!master.facts())
        return orderBlock(
            MESSAGE("master-version-unknown", "The master %1 is unreachable, so its version is unknown.").arg(name),
            MESSAGE("restore-master-access", "Restore access to the master."));
    if (!master.facts()->running(Role::Master))
        return orderBlock(
            MESSAGE("master-down-or-stale", "The master %1 is down, or runs other code than is installed.").arg(name),
            MESSAGE("repair-master-first", "Repair the master first."));
    return std::nullopt;
}

int depthBelow(const HostRecord &record, const Fleet &fleet, QStringList &path)
{
    path << record.host.name;
    int depth = 0;
    for (const HostRecord *master : fleet.mastersAbove(record)) {
        if (!path.contains(master->host.name) && !fleet.arePeers(record.host.name, master->host.name))
            depth = std::max(depth, depthBelow(*master, fleet, path) + 1);
    }
    path.removeLast();
    return depth;
}

Check checkUpgradeOrder(const HostRecord &record, const Release &target, const Fleet &fleet,
                        const PlannedReleaseOf &releaseOf)
{
    if (record.facts()->masterless && record.masters.isEmpty() && record.unknownMasters.isEmpty())
        return {"order", Verdict::Pass, MESSAGE("no-master", "The host has no master.")};
    if (!record.unknownMasters.isEmpty() || (record.masters.isEmpty() && !record.facts()->has(Role::Master))) {
        const Message names = record.unknownMasters.isEmpty() ? MESSAGE("none-configured", "none configured")
                                                              : record.unknownMasters.join(", ");
        return orderBlock(
            MESSAGE("master-unknown", "The host's master (%1) is unknown.").arg(names),
            blockingNames(*record.facts()).isEmpty()
                ? MESSAGE("add-master", "Add the master to the inventory.")
                : MESSAGE("remove-unresolved-master",
                          "That name does not resolve. Take it out of the minion's setting \"master\", or "
                          "make it resolve."));
    }
    Check result{"order", Verdict::Pass, MESSAGE("order-kept", "The host will be no newer than its masters.")};
    for (const HostRecord *master : fleet.mastersAbove(record)) {
        const QString &name = master->host.name;
        auto release = releaseOf(name);
        if (!release) {
            if (const auto block = whyNotRunning(*master))
                return *block;
            release = master->facts()->running(Role::Master);
        }
        if (*release < target) {
            return orderBlock(MESSAGE("master-stays-older", "The master %1 stays on %2, which is older than %3.")
                                  .arg(name, release->toString(), target.toString()),
                              MESSAGE("upgrade-master-first", "Upgrade the master first."));
        }
        if (fleet.arePeers(record.host.name, name)) {
            result = {"order", Verdict::Warn,
                      MESSAGE("mutual-masters", "This host and %1 are each other's master.").arg(name),
                      MESSAGE("mutual-masters-order",
                              "The minion on the first of the two to be upgraded is newer than the other master, until "
                              "that follows.")};
        } else if (traitsOf(target).authVersion > traitsOf(*release).authVersion) {
            result = {"order", Verdict::Warn,
                      MESSAGE("newer-protocol", "Salt %1 signs in with a newer protocol than %2 on its master %3.")
                          .arg(target.toString(), release->toString(), name),
                      MESSAGE("upgrade-master-within-major", "Upgrade the master within its major version first.")};
        }
    }
    return result;
}

// An answer gives only the running version. A host that was upgraded and then became unreachable may have a newer
// version on disk.
bool mayHaveUnreachableMinion(const HostRecord &master, const Fleet &fleet)
{
    return std::ranges::any_of(fleet.records(), [&](const HostRecord &record) {
        return record.seen.error && (record.masters.isEmpty() || record.masters.contains(master.host.name));
    });
}

Check checkDowngradeOrder(const HostRecord &master, const Release &target, const Fleet &fleet,
                          const PlannedReleaseOf &releaseOf, const PreflightResults &preflightResults)
{
    const Facts &facts = *master.facts();
    QSet<QString> unaccounted(facts.master->accepted.begin(), facts.master->accepted.end());
    unaccounted.remove(facts.minionId);
    QStringList newer;
    for (const HostRecord *minion : fleet.minionsOf(master.host.name)) {
        if (!minion->facts())
            continue;
        unaccounted.remove(minion->facts()->minionId);
        auto release = releaseOf(minion->host.name);
        for (const Package &package : release ? QList<Package>() : minion->facts()->packages)
            release = std::max(release, package.version.release());
        if (release > target)
            newer << minion->host.name;
    }
    if (const AnsweredVersions *answers = preflightResults.answers.of(master.host.name)) {
        const bool trustsAnswers = !mayHaveUnreachableMinion(master, fleet);
        for (auto answer = answers->begin(); answer != answers->end(); ++answer) {
            if (unaccounted.contains(answer.key()) && answer->release() > target)
                newer << answer.key();
            else if (trustsAnswers)
                unaccounted.remove(answer.key());
        }
    }
    if (!newer.isEmpty()) {
        return orderBlock(MESSAGE("minions-left-newer", "These minions would be left newer than %1: %2.")
                              .arg(target.toString(), listOf(newer)),
                          MESSAGE("roll-minions-back-first", "Roll those minions back first."));
    }
    if (!unaccounted.isEmpty()) {
        QStringList ids = unaccounted.values();
        ids.sort();
        Message text = MESSAGE("minion-versions-unknown", "The version of these accepted minions is unknown: %1.")
                           .arg(listOf(ids));
        if (const auto failure = preflightResults.answers.failure(master.host.name))
            text += ' ' + MESSAGE("master-question-failed", "The master could not be asked: %1").arg(*failure);
        return overridable(
            orderBlock(
                text,
                MESSAGE(
                    "reach-minions-or-override",
                    "Make those minions reachable, delete their keys, or override this with a reason (--override).")),
            ids);
    }
    return {"order", Verdict::Pass, MESSAGE("no-minion-newer", "No minion will be newer than this master.")};
}

} // namespace

Check checkOrder(const PlannedHost &planned, RunKind kind, const Fleet &fleet, const PlannedReleaseOf &releaseOf,
                 const PreflightResults &preflightResults)
{
    const HostRecord &record = fleet.at(planned.host.name);
    const Release target = planned.toRelease();
    if (kind != RunKind::Rollback || target > planned.from.release())
        return checkUpgradeOrder(record, target, fleet, releaseOf);
    if (!record.facts()->master)
        return {"order", Verdict::Pass,
                MESSAGE("not-a-master", "The host is not a master, so its roll back leaves no minion newer.")};
    return checkDowngradeOrder(record, target, fleet, releaseOf, preflightResults);
}

int depthOf(const HostRecord &record, const Fleet &fleet)
{
    QStringList path;
    return depthBelow(record, fleet, path);
}

} // namespace saltlift
