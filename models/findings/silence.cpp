#include "models/findings/silence.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/host/facts/disk_space.h"

#include <algorithm>

namespace saltlift {

namespace {

// A minion takes a moment to connect after it starts.
constexpr qint64 secondsToConnect = 30;

bool complainsOf(const Facts &facts, std::initializer_list<QStringView> observations)
{
    const Unit *unit = facts.unit(Role::Minion);
    return unit && std::ranges::any_of(observations, [&](QStringView sign) { return unit->complaint.contains(sign); });
}

bool distrustsItsMaster(const Facts &facts)
{
    return complainsOf(facts, {u"master key has changed", u"did not authenticate"});
}

// A file in one of the master's folders counts only if it holds this host's key: old ones stay there for years.
std::optional<Silence> refusalOfKey(const QString &name, const MasterFacts &keys, const Facts &facts)
{
    const QString id = shellQuote(facts.minionId);
    const auto isOwn = [&](const QString &end) {
        return end.isEmpty() || facts.ownKeyEnd.isEmpty() || end == facts.ownKeyEnd;
    };
    const auto holdsOwn = [&](const char *folder) { return isOwn(keys.otherKeyEnds.value(folder + facts.minionId)); };
    const bool accepted = keys.accepted.contains(facts.minionId);
    const QString compare =
        Tr::tr("Compare salt-call --local key.finger here with salt-key -f %2 on %1.").arg(name, id);
    if (keys.rejected.contains(facts.minionId)) {
        if (!holdsOwn("minions_rejected/"))
            return Silence{
                Tr::tr("%1 has rejected another key under the minion's id, and so refuses this one too.").arg(name),
                compare};
        return Silence{Tr::tr("%1 has rejected the minion's key.").arg(name),
                       Tr::tr("If you trust the host, run on %1: salt-key --include-rejected -a %2").arg(name, id)};
    }
    if (accepted && !isOwn(keys.keyEnds.value(facts.minionId))) {
        return Silence{Tr::tr("%1 has denied the minion's key, because it holds another for the same id.").arg(name),
                       compare + ' ' + Tr::tr("Find out whose the accepted key is before you change either.")};
    }
    if (accepted && keys.denied.contains(facts.minionId) && holdsOwn("minions_denied/") &&
        complainsOf(facts, {u"rejected this minion"})) {
        return Silence{
            Tr::tr("%1 has accepted this same key, but denies it: the two copies differ in line ends or spaces.")
                .arg(name),
            Tr::tr("The key is good, so keep it. On %1, copy minions_denied/%2 over minions/%2.").arg(name, id)};
    }
    if (!accepted && keys.pending.contains(facts.minionId)) {
        if (!holdsOwn("minions_pre/"))
            return Silence{Tr::tr("A key that is not this minion's is waiting under its id on %1.").arg(name),
                           Tr::tr("Do not accept that key.") + ' ' + compare};
        return Silence{Tr::tr("The minion's key is waiting to be accepted on %1.").arg(name),
                       compare + ' ' + Tr::tr("If the fingerprints agree, run there: salt-key -a %1").arg(id)};
    }
    return std::nullopt;
}

std::optional<Silence> refusalBy(const HostRecord &master, const HostRecord &minion, const Fleet &fleet)
{
    const Facts &facts = *minion.facts();
    const MasterFacts &keys = *master.facts()->master;
    const QString &name = master.host.name;
    if (auto refusal = refusalOfKey(name, keys, facts))
        return refusal;
    if (!facts.trustedMasterKey.isEmpty() && !keys.key.isEmpty() && facts.trustedMasterKey != keys.key) {
        return Silence{Tr::tr("The key of %1 is not the one that the minion trusts.").arg(name),
                       Tr::tr("If the master's key was replaced on purpose, delete pki/minion/minion_master.pub here "
                              "and restart the minion.")};
    }
    const Unit *unit = facts.unit(Role::Minion);
    const QString setting = unit ? unit->defects.value(Defect::Distrust) : QString();
    if (setting == u"master_finger" || complainsOf(facts, {u"specified fingerprint"}))
        return Silence{Tr::tr("The minion's setting master_finger does not fit the key of %1.").arg(name),
                       Tr::tr("Compare that setting with salt-key -F on the master.")};
    if (!setting.isEmpty() || complainsOf(facts, {u"could not be verified"}))
        return Silence{
            Tr::tr("The minion wants a signature on the key of %1, and gets none that it can verify.").arg(name),
            Tr::tr("Check master_sign_pubkey on the master, and the minion's copy of its public signing key.")};
    if (facts.trustedMasterKey == keys.key && distrustsItsMaster(facts)) {
        return Silence{
            Tr::tr("The minion refuses the key of %1, though minion_master.pub holds that same key.").arg(name),
            Tr::tr("The two copies may differ in line ends or spaces: copy master.pub over minion_master.pub. "
                   "Otherwise check master_finger and key signing.")};
    }
    if (const auto release = facts.installed().release();
        release && isShutOut(facts, *release, keys.minimumAuthVersion())) {
        return Silence{Tr::tr("minimum_auth_version on %1 shuts out Salt %2.").arg(name, release->toString()),
                       Tr::tr("Upgrade this minion; Saltlift does that over SSH.")};
    }
    if (!fleet.hasAccepted(name, facts.minionId) && facts.closedPorts.isEmpty() && facts.runningIdDigest.isEmpty()) {
        return Silence{
            Tr::tr("%1 has no key for the minion.").arg(name),
            Tr::tr("Check that the minion can reach ports 4505 and 4506 there, then accept the key that it sends."),
            true, true};
    }
    return std::nullopt;
}

// What the host itself shows, once its masters' keys have explained nothing.
Silence silenceOnHost(const Facts &facts)
{
    const Unit *unit = facts.unit(Role::Minion);
    if (unit && unit->suspended)
        return {Tr::tr("The minion's process is suspended."), {}, true, false};
    if (facts.isInStartDelay()) {
        return {Tr::tr("The minion waits for up to %1 s after its start (random_startup_delay).").arg(facts.startDelay),
                Tr::tr("Scan again after that."), false, true};
    }
    if (facts.isAtJobLimit()) {
        return {Tr::tr("The minion is busy with %1, and takes no other job meanwhile (process_count_max).")
                    .arg(someOf(facts.runningJobs)),
                Tr::tr("Scan again once that has ended."), false, true};
    }
    if (unit && !unit->complaint.isEmpty()) {
        const bool wornOut = complainsOf(facts, {u"Too many open files", u"No space left"});
        return {Tr::tr("The minion's log says: %1").arg(unit->complaint), {}, wornOut, true};
    }
    QStringList names;
    for (const MasterName &master : facts.masterNames)
        names << master.name;
    if (!names.isEmpty() && facts.reachesMaster == false &&
        std::ranges::all_of(facts.masterNames, [](const MasterName &master) { return master.addresses.isEmpty(); })) {
        return {Tr::tr("The master's name, %1, does not resolve on this host.").arg(names.join(", ")),
                Tr::tr("Correct the minion's setting \"master\", or that name."), false, true};
    }
    if (const QStringList blocking = blockingNames(facts); !blocking.isEmpty()) {
        return {Tr::tr("The name of one of its masters, %1, does not resolve, and the minion waits for it.")
                    .arg(blocking.join(", ")),
                Tr::tr("Take that name out of the minion's setting \"master\", or make it resolve."), false, true};
    }
    if (!facts.closedPorts.isEmpty()) {
        return {Tr::tr("The minion cannot reach its master: %1 takes no connection from this host.")
                    .arg(facts.closedPorts.join(", ")),
                Tr::tr("Check the firewall and the route."), false, true};
    }
    if (facts.reachesMaster == false)
        return {
            Tr::tr("The minion has no connection to its master, and the cause is not known."), {}, true, true, false};
    return {
        Tr::tr("The cause is not known: the master is up and has accepted the minion's key."), {}, true, true, false};
}

} // namespace

bool canBeAsked(const HostRecord &master)
{
    const Unit *unit = master.facts() ? master.facts()->unit(Role::Master) : nullptr;
    return unit && unit->activity == Activity::Active && master.facts()->master;
}

QString whyNotAsked(const HostRecord &minion, const Fleet &fleet)
{
    if (!minion.unknownMasters.isEmpty())
        return Tr::tr("The minion's master (%1) is not in the inventory, so it cannot be asked.")
            .arg(minion.unknownMasters.join(", "));
    for (const QString &name : minion.masters) {
        const HostRecord &master = fleet.at(name);
        const QString cause = master.seen.error     ? master.seen.error->message
                              : !master.facts()     ? Tr::tr("The host has not been scanned.")
                              : !canBeAsked(master) ? Tr::tr("salt-master is not running there.")
                                                    : master.seen.busError;
        if (!cause.isEmpty())
            return Tr::tr("The master %1 could not be asked. %2").arg(name, cause);
    }
    return Tr::tr("The master was not asked.");
}

QStringList blockingNames(const Facts &facts)
{
    QStringList names;
    for (const MasterName &master : facts.waitsForNames ? facts.masterNames : QList<MasterName>()) {
        // A path stands for an entry that could not be read.
        if (master.of == Role::Minion && master.addresses.isEmpty() && !master.name.startsWith('/'))
            names << master.name;
    }
    return names;
}

bool mayPublishNothing(const HostRecord &master, const Fleet &fleet)
{
    const QString &name = master.host.name;
    int unexplained = 0;
    for (const HostRecord &minion : canBeAsked(master) ? fleet.records() : HostRecords()) {
        if (minion.masters == QStringList{name} && minion.seen.ping == PingResult::Answers)
            return false;
        if (minion.seen.error && minion.dependsOnMinion())
            unexplained += fleet.hasAccepted(name, minion.host.minionId()) ? 1 : 0;
        else if (minion.masters.contains(name) && minion.facts() && minion.seen.ping == PingResult::Silent)
            unexplained += explainSilence(minion, fleet).known ? 0 : 1;
    }
    return unexplained >= 2;
}

bool isStandby(const HostRecord &master, const Fleet &fleet)
{
    return std::ranges::any_of(fleet.minionsOf(master.host.name), [&](const HostRecord *minion) {
        return minion->masters.size() > 1 && minion->seen.ping == PingResult::Answers &&
               !fleet.nameFor(*minion, master.host.name).isEmpty();
    });
}

QStringList idsWorthAsking(const HostRecord &master, const Fleet &fleet)
{
    QSet<QString> down;
    for (const HostRecord *minion : fleet.minionsOf(master.host.name) + QList<const HostRecord *>{&master}) {
        const Unit *unit = minion->facts() ? minion->facts()->unit(Role::Minion) : nullptr;
        if (unit && (unit->activity == Activity::Stopped || unit->activity == Activity::Failed))
            down << minion->facts()->minionId;
    }
    QStringList ids = master.facts()->master->accepted;
    ids.removeIf([&](const QString &id) { return down.contains(id); });
    return ids;
}

QStringList shutOutAmong(const Answers &answers, const QString &master, const Fleet &fleet, int minimumAuthVersion)
{
    QHash<QString, const Facts *> factsById;
    for (const HostRecord *minion : fleet.minionsOf(master) + QList<const HostRecord *>{&fleet.at(master)}) {
        if (minion->facts())
            factsById.insert(minion->facts()->minionId, minion->facts());
    }
    const Facts unseen;
    QStringList ids;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        if (isShutOut(*factsById.value(answer.key(), &unseen), answer->release().value_or(Release()),
                      minimumAuthVersion))
            ids << answer.key();
    }
    return ids;
}

QStringList stragglersBelow(const HostRecord &master, const Fleet &fleet, const std::optional<Answers> &answers)
{
    if (!master.facts() || !master.facts()->master)
        return {};
    Answers versions = answers.value_or(Answers());
    for (const HostRecord *minion : fleet.minionsOf(master.host.name) + QList<const HostRecord *>{&master}) {
        if (minion->facts() && minion->facts()->core() && !versions.contains(minion->facts()->minionId))
            versions.insert(minion->facts()->minionId, minion->facts()->installed());
    }
    QStringList ids = shutOutAmong(versions, master.host.name, fleet, master.facts()->master->defaultAuthVersion);
    for (const QString &id : answers ? QStringList() : master.facts()->master->accepted) {
        if (!versions.contains(id))
            ids << id;
    }
    return ids;
}

Silence explainSilence(const HostRecord &minion, const Fleet &fleet)
{
    if (const Unit *unit = minion.facts()->unit(Role::Minion); unit && !unit->unreadable.isEmpty())
        return {Tr::tr("The minion cannot read its own files."), Tr::tr("Give the files back to %1.").arg(unit->user)};
    if (const QString shortage = diskFullForSalt(*minion.facts()); !shortage.isEmpty())
        return {shortage, Tr::tr("Free some space.")};
    std::optional<Silence> refusal;
    QStringList down;
    bool welcome = false;
    for (const QString &name : minion.masters) {
        const HostRecord &master = fleet.at(name);
        if (!canBeAsked(master)) {
            if (master.facts())
                down << name;
        } else if (const auto cause = refusalBy(master, minion, fleet)) {
            refusal = cause;
        } else {
            welcome = true;
        }
    }
    if (refusal && !welcome)
        return *refusal;
    if (!welcome && !down.isEmpty())
        return {Tr::tr("The master %1 is down.").arg(down.join(", ")), Tr::tr("Repair the master first."), false, true};
    return silenceOnHost(*minion.facts());
}

std::optional<Silence> silenceOf(const HostRecord &minion, const Fleet &fleet)
{
    const Facts &facts = *minion.facts();
    const Unit *unit = facts.unit(Role::Minion);
    if (!unit || unit->activity != Activity::Active || facts.masterless || minion.seen.ping == PingResult::Answers ||
        minion.seen.ping == PingResult::Ambiguous)
        return std::nullopt;
    const bool mastersDown = !minion.masters.isEmpty() && minion.unknownMasters.isEmpty() &&
                             std::ranges::all_of(minion.masters, [&](const QString &name) {
                                 return fleet.at(name).facts() && !canBeAsked(fleet.at(name));
                             });
    const bool unconnected =
        facts.reachesMaster == false && facts.clock - unit->startedAt > secondsToConnect + facts.startDelay;
    const bool waitsForName = minion.seen.ping == PingResult::CouldNotAsk && !blockingNames(facts).isEmpty();
    if (minion.seen.ping == PingResult::Silent || mastersDown || unconnected || waitsForName)
        return explainSilence(minion, fleet);
    return std::nullopt;
}

} // namespace saltlift
