#include "models/fleet/fleet.h"

#include "models/fleet/identity.h"
#include "models/host/salt/salt_releases.h"

#include <algorithm>

namespace saltlift {

namespace {

bool isLocalhost(const QString &address)
{
    return address == "localhost" || address == "127.0.0.1" || address == "127.0.1.1" || address == "::1";
}

// Many sites use the same private addresses and names, such as "salt". So a matching name is not enough.
bool doNotKnowEachOther(const Facts &minion, const MasterFacts &master)
{
    if (minion.trustedMasterKey.isEmpty() || minion.trustedMasterKey == master.key)
        return false;
    return std::ranges::none_of(std::array{&master.accepted, &master.pending, &master.rejected, &master.denied},
                                [&](const QStringList *ids) { return ids->contains(minion.minionId); });
}

const QString &saltNameOf(const Facts &facts)
{
    return facts.minionId.isEmpty() ? facts.hostName : facts.minionId;
}

// Clones share a machine id, and containers share a boot id. So both ids and the host name must match.
bool isSameMachine(const Facts &a, const Facts &b)
{
    return !a.bootId.isEmpty() && a.bootId == b.bootId && a.machineId == b.machineId && a.hostName == b.hostName;
}

} // namespace

Fleet::Fleet(const Hosts &hosts)
{
    for (const Host &host : hosts)
        add(host);
}

Fleet Fleet::of(const HostRecords &records)
{
    Fleet fleet;
    for (const HostRecord &record : records) {
        fleet.add(record.host);
        fleet.recordScan(record.host.name, record.seen);
        fleet.recordNamed(record.host.name) = record;
    }
    return fleet;
}

void Fleet::add(const Host &host)
{
    if (m_indexes.contains(host.name))
        return;
    m_indexes.insert(host.name, m_records.size());
    m_namesByAddress.insert(host.address, host.name);
    m_records << HostRecord{.host = host, .ownGroups = host.groups};
}

const HostRecord *Fleet::find(const QString &name) const
{
    const auto index = m_indexes.value(name, -1);
    return index < 0 ? nullptr : &m_records.at(index);
}

void Fleet::recordScan(const QString &name, const ScanResult &scanResult)
{
    HostRecord &record = recordNamed(name);
    if (record.facts())
        m_namesById.remove(saltNameOf(*record.facts()), name);
    setNodeGroups(name, scanResult.nodeGroups);
    record.seen = scanResult;
    if (record.facts())
        m_namesById.insert(saltNameOf(*record.facts()), name);
    if (const Facts *facts = record.facts(); facts && facts->master)
        m_accepted.insert(name, QSet<QString>(facts->master->accepted.begin(), facts->master->accepted.end()));
    else
        m_accepted.remove(name);
    link(name);
}

void Fleet::recordPing(const QString &name, PingResult ping, const Version &answered, bool lacksGrains)
{
    ScanResult &seen = recordNamed(name).seen;
    seen.ping = ping;
    seen.answered = answered;
    seen.lacksGrains = lacksGrains;
}

void Fleet::setBus(const QString &master, const Message &error, bool carriesAnswers)
{
    ScanResult &seen = recordNamed(master).seen;
    seen.busError = error;
    seen.carriesAnswers = carriesAnswers;
    seen.publishesNothing = false;
}

void Fleet::setPublishesNothing(const QString &master)
{
    setBus(master,
           MESSAGE("master-publishes-nothing",
                   "None of its minions answers, although they are signed in. It seems to publish nothing."),
           false);
    recordNamed(master).seen.publishesNothing = true;
}

void Fleet::setNodeGroups(const QString &name, const QStringList &groups)
{
    HostRecord &record = recordNamed(name);
    if (std::exchange(record.seen.nodeGroups, groups) == groups)
        return;
    record.host.groups = record.ownGroups + groups;
    record.host.groups.removeDuplicates();
}

QList<const HostRecord *> Fleet::withSameId(const HostRecord &record) const
{
    QList<const HostRecord *> others;
    if (!record.facts())
        return others;
    for (auto [entry, end] = m_namesById.equal_range(saltNameOf(*record.facts())); entry != end; ++entry) {
        if (*entry != record.host.name)
            others << find(*entry);
    }
    return others;
}

QString Fleet::firstNameOf(const QString &name) const
{
    const HostRecord *first = &at(name);
    for (const HostRecord *other : withSameId(*first)) {
        if (other < first && isSameMachine(*other->facts(), *first->facts()))
            first = other;
    }
    return first->host.name;
}

void Fleet::setScanning(const QString &name, bool scanning)
{
    recordNamed(name).scanning = scanning;
}

QStringList Fleet::mastersCalled(const MasterName &name, const HostRecord &minion) const
{
    const QStringList aliases = name.addresses + QStringList{name.name};
    const bool local = std::ranges::any_of(aliases, isLocalhost);
    if (local && minion.facts()->master)
        return {minion.host.name};

    QStringList byAddress;
    QStringList byName;
    for (auto entry = m_accepted.begin(); entry != m_accepted.end() && !local; ++entry) {
        const HostRecord &master = at(entry.key());
        const Facts &facts = *master.facts();
        if (name.of == Role::Minion && doNotKnowEachOther(*minion.facts(), *facts.master))
            continue;
        if (name.of == Role::Syndic && entry.key() == minion.host.name)
            continue;
        if (aliases.contains(master.host.address) || aliases.contains(facts.master->interface))
            byAddress << entry.key();
        else if (name.name == master.host.name || name.name.section('.', 0, 0) == facts.hostName.section('.', 0, 0) ||
                 std::ranges::any_of(aliases, [&](const QString &alias) { return facts.addresses.contains(alias); }))
            byName << entry.key();
    }
    if (!byAddress.isEmpty() || !byName.isEmpty())
        return byAddress.isEmpty() ? byName : byAddress;

    // A master that is unreachable is known only by what the inventory says of it.
    QStringList unreachable{name.name};
    for (const QString &alias : local ? QStringList() : aliases)
        unreachable << m_namesByAddress.values(alias);
    unreachable.removeIf([this](const QString &host) { return !find(host) || find(host)->facts(); });
    return unreachable;
}

QString Fleet::nameFor(const HostRecord &minion, const QString &master) const
{
    for (const MasterName &name : minion.facts() ? minion.facts()->masterNames : QList<MasterName>()) {
        const QStringList found = mastersCalled(name, minion);
        const auto isThatMaster = [&](const QString &other) { return firstNameOf(other) == master; };
        if (name.of == Role::Minion && !found.isEmpty() && std::ranges::all_of(found, isThatMaster))
            return name.name;
    }
    return {};
}

// The host reports only a digest of the id that its minion runs under. The master's key files give the id itself.
void Fleet::findRunningId(HostRecord &record)
{
    if (!record.facts() || record.facts()->runningIdDigest.isEmpty())
        return;
    Facts facts = *record.facts();
    for (const QString &master : m_accepted.keys()) {
        for (const QString &id : at(master).facts()->master->keyEnds.keys(facts.ownKeyEnd)) {
            if (!isDigestOf(facts.runningIdDigest, id))
                continue;
            m_namesById.remove(saltNameOf(facts), record.host.name);
            m_namesById.insert(id, record.host.name);
            facts.minionId = id;
            facts.runningIdDigest.clear();
            record.seen.facts = std::make_shared<const Facts>(facts);
            return;
        }
    }
}

void Fleet::link(const QString &name)
{
    HostRecord &record = recordNamed(name);
    findRunningId(record);
    const Facts *facts = record.facts();
    const QString first = firstNameOf(name);
    record.sameAs = first == name ? QString() : first;
    // An unreachable host keeps the masters that it was last seen to have.
    if (!facts)
        return;
    QStringList masters;
    QStringList unknown;
    for (const MasterName &masterName : facts->masterNames) {
        const QStringList found = mastersCalled(masterName, record);
        masters << found;
        if (found.isEmpty())
            unknown << masterName.name;
    }

    // The address of a load balancer or a tunnel matches no host. Its masters are found by the key that the minion
    // trusts.
    QStringList byKey;
    for (auto entry = m_accepted.cbegin(); entry != m_accepted.cend() && !unknown.isEmpty(); ++entry) {
        if (!facts->trustedMasterKey.isEmpty() && at(entry.key()).facts()->master->key == facts->trustedMasterKey &&
            entry->contains(facts->minionId) && !masters.contains(entry.key()))
            byKey << entry.key();
    }
    masters << byKey;
    for (QString &master : masters)
        master = firstNameOf(master);
    masters.removeDuplicates();
    record.masters = masters;
    record.unknownMasters = byKey.size() >= unknown.size() ? QStringList() : unknown;
}

QList<const HostRecord *> Fleet::mastersAbove(const HostRecord &record) const
{
    QList<const HostRecord *> masters;
    for (const QString &name : record.masters) {
        if (name != record.host.name && name != record.sameAs)
            masters << find(name);
    }
    return masters;
}

QList<const HostRecord *> Fleet::minionsOf(const QString &master) const
{
    QList<const HostRecord *> minions;
    for (const HostRecord &record : m_records) {
        if (record.host.name != master && record.sameAs.isEmpty() && record.masters.contains(master))
            minions << &record;
    }
    return minions;
}

bool Fleet::arePeers(const QString &a, const QString &b) const
{
    return at(a).masters.contains(b) && at(b).masters.contains(a);
}

bool Fleet::hasAccepted(const QString &master, const QString &minionId) const
{
    const auto found = m_accepted.constFind(master);
    return found != m_accepted.cend() && found->contains(minionId);
}

std::optional<Release> masterRelease(const HostRecord &master)
{
    const Facts *facts = master.facts();
    if (!facts)
        return std::nullopt;
    const Unit *unit = facts->unit(Role::Master);
    const bool settled = facts->databaseClean() && !(unit && facts->runsOldCode(*unit));
    auto release = facts->installed().release();
    // Otherwise the daemon may still run the previous version, so assume the lower of the two.
    for (auto earlier = facts->history.rbegin(); !settled && earlier != facts->history.rend(); ++earlier) {
        if (*earlier != facts->installed() && earlier->release())
            return std::min(release, earlier->release());
        if (!facts->databaseClean())
            break;
    }
    return release;
}

std::optional<Release> oldestMasterRelease(const HostRecord &record, const Fleet &fleet)
{
    std::optional<Release> lowest;
    for (const HostRecord *master : fleet.mastersAbove(record)) {
        if (const auto release = masterRelease(*master); release && (!lowest || *release < *lowest))
            lowest = release;
    }
    return lowest;
}

bool isShutOut(const Facts &minion, const Release &release, int minimumAuthVersion)
{
    // SUSE has backported the newer protocol to its 3006.0, so its version does not tell which protocol it has.
    return minion.family() != Family::Suse && traitsOf(release).authVersion < minimumAuthVersion;
}

int minimumAuthVersionAfter(const Facts &master, const Release &release)
{
    const int byDefault =
        master.family() == Family::Suse ? master.master->defaultAuthVersion : traitsOf(release).minimumAuthVersion;
    return master.master->configuredAuthVersion.value_or(byDefault);
}

} // namespace saltlift
