#include "models/fleet/identity.h"

#include <QCryptographicHash>

#include <algorithm>

namespace saltlift {

namespace {

// Two entries for one machine have different boot ids if the machine rebooted between the two scans.
bool mayBeOneMachine(const ScanResult &a, const ScanResult &b)
{
    if (a.facts->machineId != b.facts->machineId || a.facts->hostName != b.facts->hostName)
        return false;
    const auto &[earlier, later] = a.time < b.time ? std::tie(a, b) : std::tie(b, a);
    const Unit *agent = later.facts->unit(Role::Minion);
    return a.facts->bootId == b.facts->bootId || !later.facts->isUp(Role::Minion) ||
           later.facts->clock - agent->startedAt < earlier.time.secsTo(later.time);
}

// The other machines that use the same minion id with one of the host's masters.
QList<const HostRecord *> otherMachinesWithSameId(const HostRecord &record, const Fleet &fleet)
{
    QList<const HostRecord *> others = fleet.withSameId(record);
    others.removeIf([&](const HostRecord *other) {
        const auto shared = [&](const QString &master) { return other->masters.contains(master); };
        return !other->sameAs.isEmpty() || !other->facts()->has(Role::Minion) ||
               std::ranges::none_of(record.masters, shared) || mayBeOneMachine(record.seen, other->seen);
    });
    return others;
}

bool areKnownToDiffer(const QString &key, const QString &other)
{
    return !key.isEmpty() && !other.isEmpty() && key != other;
}

} // namespace

bool isDigestOf(const QString &digest, const QString &id)
{
    using enum QCryptographicHash::Algorithm;
    return std::ranges::any_of(std::array{Sha256, Md5, Sha1, Sha224, Sha384, Sha512}, [&](auto hashType) {
        return QCryptographicHash::hash(id.toUtf8(), hashType).toHex().left(10) == digest;
    });
}

Attribution attributionOf(const HostRecord &record, const Fleet &fleet, const QString &master)
{
    const Facts &facts = *record.facts();
    const Facts *masterFacts = fleet.at(master).facts();
    const QString accepted =
        masterFacts && masterFacts->master ? masterFacts->master->keyEnds.value(facts.minionId) : QString();
    // A minion that is signed in still holds the key that it started with.
    const bool replacedSince =
        facts.isUp(Role::Minion) && facts.unit(Role::Minion)->newerKeys && !facts.peers.isEmpty();
    if (areKnownToDiffer(facts.ownKeyEnd, accepted) && !replacedSince)
        return Attribution::AnotherHost;
    const auto mayAnswer = [&](const HostRecord *other) {
        return other->facts()->isUp(Role::Minion) && !areKnownToDiffer(other->facts()->ownKeyEnd, accepted);
    };
    return std::ranges::any_of(otherMachinesWithSameId(record, fleet), mayAnswer) ? Attribution::CannotTell
                                                                                  : Attribution::ThisHost;
}

std::optional<Finding> duplicateId(const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    if (!facts.has(Role::Minion))
        return std::nullopt;
    QStringList others;
    for (const HostRecord *other : otherMachinesWithSameId(record, fleet))
        others << other->host.name;
    if (others.isEmpty() && record.seen.ping != PingResult::Ambiguous)
        return std::nullopt;
    others.sort();
    const auto anyMasterGives = [&](Attribution whose) {
        return std::ranges::any_of(
            record.masters, [&](const QString &master) { return attributionOf(record, fleet, master) == whose; });
    };
    const bool refused = anyMasterGives(Attribution::AnotherHost);
    const bool unclear = anyMasterGives(Attribution::CannotTell) || record.seen.ping == PingResult::Ambiguous;
    Message summary = others.isEmpty()
                          ? MESSAGE("id-answered-by-other", "Another host answers under this host's minion id, %1.")
                                .arg(facts.minionId)
                          : MESSAGE("id-used-twice", "The host's minion id, %1, is also that of %2.")
                                .arg(facts.minionId, listOf(others));
    if (refused)
        summary += ' ' + MESSAGE("accepted-key-is-others",
                                 "The key that the master has accepted for that id is not this host's.");
    else if (unclear)
        summary += ' ' + MESSAGE("answers-ambiguous", "The hosts' answers cannot be told apart.");
    return Finding{findingIds::duplicateId, refused || unclear ? Severity::Error : Severity::Warning, summary,
                   "id: " + facts.minionId, MESSAGE("give-own-id", "Give each host an id and a key of its own.")};
}

std::optional<Finding> listedTwice(const HostRecord &record)
{
    if (record.sameAs.isEmpty())
        return std::nullopt;
    return Finding{u"listed-twice"_finding, Severity::Note,
                   MESSAGE("listed-twice", "This is the same machine as %1. A plan takes it once, under that name.")
                       .arg(record.sameAs),
                   "boot_id: " + record.facts()->bootId,
                   MESSAGE("remove-from-inventory", "Take one of the two out of the inventory.")};
}

} // namespace saltlift
