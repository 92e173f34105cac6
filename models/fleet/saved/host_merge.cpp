#include "models/fleet/saved/host_merge.h"

#include <QHash>
#include <QSet>

namespace saltlift {

namespace {

QHash<QString, const Host *> indexByName(const Hosts &hosts)
{
    QHash<QString, const Host *> index;
    for (const Host &host : hosts)
        index.insert(host.name, &host);
    return index;
}

bool wasEdited(const Host &base, Host mine)
{
    mine.grains = base.grains;
    mine.password = base.password;
    mine.sudoPassword = base.sudoPassword;
    return mine != base;
}

Host mergeHost(const Host &base, Host mine, const Host &theirs)
{
    const auto follow = [&](auto field) {
        if (mine.*field == base.*field)
            mine.*field = theirs.*field;
    };
    // A master that has lost its cache gives no grains, and gives the minion id as the address. Keep the old values
    // then.
    if (!theirs.grains.isEmpty() || theirs.address != theirs.name)
        follow(&Host::address);
    if (!theirs.grains.isEmpty())
        mine.grains = theirs.grains;
    follow(&Host::port);
    follow(&Host::user);
    follow(&Host::identityFile);
    follow(&Host::proxyJump);
    follow(&Host::jumpIdentityFile);
    follow(&Host::route);
    mine.groups.removeIf(
        [&](const QString &group) { return base.groups.contains(group) && !theirs.groups.contains(group); });
    for (const QString &group : theirs.groups) {
        if (!base.groups.contains(group) && !mine.groups.contains(group))
            mine.groups << group;
    }
    return mine;
}

} // namespace

Hosts mergeDiscovered(const Hosts &lastDiscovered, const Hosts &current, const Hosts &discovered)
{
    const auto before = indexByName(lastDiscovered);
    const auto found = indexByName(discovered);
    Hosts merged;
    QSet<QString> names;
    for (const Host &mine : current) {
        names << mine.name;
        const Host *base = before.value(mine.name);
        // A host with no base was typed in by the operator, so only its empty fields are filled.
        if (const Host *theirs = found.value(mine.name))
            merged << mergeHost(base ? *base : Host{}, mine, *theirs);
        else if (!base || wasEdited(*base, mine))
            merged << mine;
    }
    for (const Host &theirs : discovered) {
        if (!before.contains(theirs.name) && !names.contains(theirs.name)) {
            names << theirs.name;
            merged << theirs;
        }
    }
    return merged;
}

} // namespace saltlift
