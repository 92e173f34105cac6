#include "app/engine/scan/targeting.h"

#include "models/fleet/selection.h"

namespace saltlift {

Task<> askMastersToMatch(Scanner &scanner, QStringList masters, QStringList words)
{
    QHash<QString, QMultiHash<QString, QString>> groupsByIdByMaster;
    const auto ask = [&](const QString &name) -> Task<> {
        const HostRecord master = scanner.fleet().at(name);
        if (words.isEmpty() && (!master.facts() || !master.facts()->master || !master.facts()->master->hasNodeGroups)) {
            groupsByIdByMaster.insert(name, {});
            co_return;
        }
        const auto answers = co_await scanner.environment().masters.match(master.host, words);
        if (!words.isEmpty())
            scanner.recordTargetAnswers(name, withCause(answers));
        if (!answers)
            co_return;
        QMultiHash<QString, QString> &groupsById = groupsByIdByMaster[name];
        for (const auto &[group, ids] : answers->groups.asKeyValueRange()) {
            for (const QString &id : ids)
                groupsById.insert(id, group);
        }
    };
    co_await forEach(scanner.environment().clock, masters, ask);
    for (const QString &name : masters.isEmpty() ? QStringList() : scanner.names())
        scanner.recordNodeGroups(name, nodeGroupsOf(scanner.fleet().at(name), scanner.fleet(), groupsByIdByMaster));
}

Task<Result<QStringList>> chooseHosts(std::shared_ptr<Scanner> scanner, Target target, QStringList names)
{
    const Fleet &fleet = scanner->fleet();
    const QStringList words = wordsForMasters({target});
    if (!words.isEmpty()) {
        // For a group that the inventory declares, the hosts outside it need no probe.
        const bool onlyGroups =
            isDeclaredByInventory(target, fleet) && words.filter(QRegularExpression("^N@")) == words;
        QStringList unseen = names;
        unseen.removeIf([&](const QString &name) {
            return fleet.at(name).facts() || (onlyGroups && !target.matches(fleet.at(name).host));
        });
        unseen << fleet.masters();
        unseen.removeDuplicates();
        co_await scanner->probeWithMasters(unseen, ProbeDepth::Brief);
        co_await askMastersToMatch(*scanner, fleet.masters(), words);
        scanner->flush();
    }
    co_return selectHosts(target, fleet, names);
}

} // namespace saltlift
