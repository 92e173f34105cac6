#include "models/findings/silence.h"

#include "models/base/text.h"
#include "models/host/facts/disk_space.h"

#include <algorithm>

namespace saltlift {

namespace {

// A minion takes a moment to connect after it starts.
constexpr qint64 secondsToConnect = 30;

bool minionLogMentions(const Facts &facts, std::initializer_list<QStringView> phrases)
{
    const Unit *unit = facts.unit(Role::Minion);
    return unit && std::ranges::any_of(phrases, [&](QStringView phrase) { return unit->complaint.contains(phrase); });
}

// A key file on the master counts only if it holds this host's key, since old key files stay there for years.
std::optional<Silence> refusalOfKey(const QString &name, const MasterFacts &keys, const Facts &facts)
{
    const QString id = shellQuote(facts.minionId);
    const auto isOwn = [&](const QString &end) {
        return end.isEmpty() || facts.ownKeyEnd.isEmpty() || end == facts.ownKeyEnd;
    };
    const auto holdsOwn = [&](const char *folder) { return isOwn(keys.otherKeyEnds.value(folder + facts.minionId)); };
    const bool accepted = keys.accepted.contains(facts.minionId);
    const Message compare =
        MESSAGE("compare-fingerprints", "Compare salt-call --local key.finger here with salt-key -f %2 on %1.")
            .arg(name, id);
    if (keys.rejected.contains(facts.minionId)) {
        if (!holdsOwn("minions_rejected/"))
            return Silence{MESSAGE("other-key-rejected",
                                   "%1 has rejected another key under the minion's id, and so refuses this one too.")
                               .arg(name),
                           compare};
        return Silence{
            MESSAGE("key-rejected", "%1 has rejected the minion's key.").arg(name),
            MESSAGE("accept-rejected-key", "If you trust the host, run on %1: salt-key --include-rejected -a %2")
                .arg(name, id)};
    }
    if (accepted && !isOwn(keys.keyEnds.value(facts.minionId))) {
        return Silence{
            MESSAGE("key-denied", "%1 has denied the minion's key, because it holds another for the same id.")
                .arg(name),
            compare + ' ' + MESSAGE("find-key-owner", "Find out whose the accepted key is before you change either.")};
    }
    if (accepted && keys.denied.contains(facts.minionId) && holdsOwn("minions_denied/") &&
        minionLogMentions(facts, {u"rejected this minion"})) {
        return Silence{
            MESSAGE("same-key-denied",
                    "%1 has accepted this same key, but denies it: the two copies differ in line ends or spaces.")
                .arg(name),
            MESSAGE("copy-denied-key", "The key is good, so keep it. On %1, copy minions_denied/%2 over minions/%2.")
                .arg(name, id)};
    }
    if (!accepted && keys.pending.contains(facts.minionId)) {
        if (!holdsOwn("minions_pre/"))
            return Silence{
                MESSAGE("other-key-pending", "A key that is not this minion's is waiting under its id on %1.")
                    .arg(name),
                MESSAGE("do-not-accept-key", "Do not accept that key.") + ' ' + compare};
        return Silence{MESSAGE("key-pending", "The minion's key is waiting to be accepted on %1.").arg(name),
                       compare + ' ' +
                           MESSAGE("accept-key", "If the fingerprints agree, run there: salt-key -a %1").arg(id)};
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
        return Silence{
            MESSAGE("master-key-untrusted", "The key of %1 is not the one that the minion trusts.").arg(name),
            MESSAGE("delete-trusted-master-key",
                    "If the master's key was replaced on purpose, delete pki/minion/minion_master.pub here "
                    "and restart the minion.")};
    }
    const Unit *unit = facts.unit(Role::Minion);
    const QString setting = unit ? unit->defects.value(Defect::Distrust) : QString();
    if (setting == u"master_finger" || minionLogMentions(facts, {u"specified fingerprint"}))
        return Silence{
            MESSAGE("master-finger-wrong", "The minion's setting master_finger does not fit the key of %1.").arg(name),
            MESSAGE("compare-master-finger", "Compare that setting with salt-key -F on the master.")};
    if (!setting.isEmpty() || minionLogMentions(facts, {u"could not be verified"}))
        return Silence{
            MESSAGE("master-signature-missing",
                    "The minion wants a signature on the key of %1, and gets none that it can verify.")
                .arg(name),
            MESSAGE("check-master-signing",
                    "Check master_sign_pubkey on the master, and the minion's copy of its public signing key.")};
    if (facts.trustedMasterKey == keys.key &&
        minionLogMentions(facts, {u"master key has changed", u"did not authenticate"})) {
        return Silence{
            MESSAGE("same-master-key-refused",
                    "The minion refuses the key of %1, though minion_master.pub holds that same key.")
                .arg(name),
            MESSAGE("copy-master-key-again",
                    "The two copies may differ in line ends or spaces: copy master.pub over minion_master.pub. "
                    "Otherwise check master_finger and key signing.")};
    }
    if (const auto release = facts.installed().release();
        release && isShutOut(facts, *release, keys.minimumAuthVersion())) {
        return Silence{MESSAGE("auth-version-shuts-out", "minimum_auth_version on %1 shuts out Salt %2.")
                           .arg(name, release->toString()),
                       MESSAGE("upgrade-over-ssh", "Upgrade this minion; Saltlift does that over SSH.")};
    }
    if (!fleet.hasAccepted(name, facts.minionId) && facts.closedPorts.isEmpty() && facts.runningIdDigest.isEmpty()) {
        return Silence{
            MESSAGE("master-has-no-key", "%1 has no key for the minion.").arg(name),
            MESSAGE("check-ports-and-accept",
                    "Check that the minion can reach ports 4505 and 4506 there, then accept the key that it sends."),
            true, true};
    }
    return std::nullopt;
}

// Looks for the cause on the host itself, after its masters' keys have explained nothing.
Silence silenceOnHost(const Facts &facts)
{
    const Unit *unit = facts.unit(Role::Minion);
    if (unit && unit->suspended)
        return {MESSAGE("minion-suspended", "The minion's process is suspended."), {}, true, false};
    if (facts.isInStartDelay()) {
        return {MESSAGE("minion-start-delay", "The minion waits for up to %1 s after its start (random_startup_delay).")
                    .arg(facts.startDelay),
                MESSAGE("scan-after-delay", "Scan again after that."), false, true};
    }
    if (facts.isAtJobLimit()) {
        return {MESSAGE("minion-at-job-limit",
                        "The minion is busy with %1, and takes no other job meanwhile (process_count_max).")
                    .arg(listOf(facts.runningJobs)),
                MESSAGE("scan-after-job", "Scan again once that has ended."), false, true};
    }
    if (unit && !unit->complaint.isEmpty()) {
        const bool outOfResources = minionLogMentions(facts, {u"Too many open files", u"No space left"});
        return {MESSAGE("minion-log-says", "The minion's log says: %1").arg(unit->complaint), {}, outOfResources, true};
    }
    QStringList names;
    for (const MasterName &master : facts.masterNames)
        names << master.name;
    if (!names.isEmpty() && facts.reachesMaster == false &&
        std::ranges::all_of(facts.masterNames, [](const MasterName &master) { return master.addresses.isEmpty(); })) {
        return {MESSAGE("master-name-unresolved", "The master's name, %1, does not resolve on this host.")
                    .arg(names.join(", ")),
                MESSAGE("correct-master-name", "Correct the minion's setting \"master\", or that name."), false, true};
    }
    if (const QStringList blocking = blockingNames(facts); !blocking.isEmpty()) {
        return {
            MESSAGE("other-master-name-blocks",
                    "The name of one of its masters, %1, does not resolve, and the minion waits for it.")
                .arg(blocking.join(", ")),
            MESSAGE("remove-master-name", "Take that name out of the minion's setting \"master\", or make it resolve."),
            false, true};
    }
    if (!facts.closedPorts.isEmpty()) {
        return {MESSAGE("master-takes-no-connection",
                        "The minion cannot reach its master: %1 takes no connection from this host.")
                    .arg(facts.closedPorts.join(", ")),
                MESSAGE("check-firewall", "Check the firewall and the route."), false, true};
    }
    const Message unknownCause =
        facts.reachesMaster == false
            ? MESSAGE("minion-not-connected", "The minion has no connection to its master, and the cause is not known.")
            : MESSAGE("silence-unexplained",
                      "The cause is not known: the master is up and has accepted the minion's key.");
    return {.cause = unknownCause, .restartHelps = true, .mayPass = true, .known = false};
}

} // namespace

bool canBeAsked(const HostRecord &master)
{
    return master.facts() && master.facts()->isUp(Role::Master) && master.facts()->master;
}

Message whyNotAsked(const HostRecord &minion, const Fleet &fleet)
{
    if (!minion.unknownMasters.isEmpty())
        return MESSAGE("master-not-in-inventory",
                       "The minion's master (%1) is not in the inventory, so it cannot be asked.")
            .arg(minion.unknownMasters.join(", "));
    for (const QString &name : minion.masters) {
        const HostRecord &master = fleet.at(name);
        const Message cause = master.seen.error     ? master.seen.error->message
                              : !master.facts()     ? MESSAGE("not-scanned", "The host has not been scanned.")
                              : !canBeAsked(master) ? MESSAGE("master-not-running", "salt-master is not running there.")
                                                    : master.seen.busError;
        if (!cause.isEmpty())
            return MESSAGE("named-master-question-failed", "The master %1 could not be asked. %2").arg(name, cause);
    }
    return MESSAGE("master-not-asked", "The master was not asked.");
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

QStringList acceptedIdsNotDown(const HostRecord &master, const Fleet &fleet)
{
    QSet<QString> down;
    for (const HostRecord *minion : fleet.minionsAndSelf(master)) {
        const Unit *unit = minion->facts() ? minion->facts()->unit(Role::Minion) : nullptr;
        if (unit && (unit->activity == Activity::Stopped || unit->activity == Activity::Failed))
            down << minion->facts()->minionId;
    }
    QStringList ids = master.facts()->master->accepted;
    ids.removeIf([&](const QString &id) { return down.contains(id); });
    return ids;
}

QStringList shutOutAmong(const AnsweredVersions &answers, const QString &master, const Fleet &fleet,
                         int minimumAuthVersion)
{
    QHash<QString, const Facts *> factsById;
    for (const HostRecord *minion : fleet.minionsAndSelf(fleet.at(master))) {
        if (minion->facts())
            factsById.insert(minion->facts()->minionId, minion->facts());
    }
    const Facts noFacts;
    QStringList ids;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        if (isShutOut(*factsById.value(answer.key(), &noFacts), answer->release().value_or(Release()),
                      minimumAuthVersion))
            ids << answer.key();
    }
    return ids;
}

QStringList stragglersBelow(const HostRecord &master, const Fleet &fleet,
                            const std::optional<AnsweredVersions> &answers)
{
    if (!master.facts() || !master.facts()->master)
        return {};
    AnsweredVersions versions = answers.value_or(AnsweredVersions());
    for (const HostRecord *minion : fleet.minionsAndSelf(master)) {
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
        return {MESSAGE("minion-cannot-read-files", "The minion cannot read its own files."),
                MESSAGE("give-files-back", "Give the files back to %1.").arg(unit->user)};
    if (const Message shortage = diskFullForSalt(*minion.facts()); !shortage.isEmpty())
        return {shortage, MESSAGE("free-some-space", "Free some space.")};
    std::optional<Silence> refusal;
    QStringList down;
    bool someMasterAccepts = false;
    for (const QString &name : minion.masters) {
        const HostRecord &master = fleet.at(name);
        if (!canBeAsked(master)) {
            if (master.facts())
                down << name;
        } else if (const auto cause = refusalBy(master, minion, fleet)) {
            refusal = cause;
        } else {
            someMasterAccepts = true;
        }
    }
    if (refusal && !someMasterAccepts)
        return *refusal;
    if (!someMasterAccepts && !down.isEmpty())
        return {MESSAGE("master-down", "The master %1 is down.").arg(down.join(", ")),
                MESSAGE("repair-master-first", "Repair the master first."), false, true};
    return silenceOnHost(*minion.facts());
}

std::optional<Silence> silenceOf(const HostRecord &minion, const Fleet &fleet)
{
    const Facts &facts = *minion.facts();
    if (!facts.isUp(Role::Minion) || facts.masterless || minion.seen.ping == PingResult::Answers ||
        minion.seen.ping == PingResult::Ambiguous)
        return std::nullopt;
    const bool mastersDown = !minion.masters.isEmpty() && minion.unknownMasters.isEmpty() &&
                             std::ranges::all_of(minion.masters, [&](const QString &name) {
                                 return fleet.at(name).facts() && !canBeAsked(fleet.at(name));
                             });
    const bool unconnected = facts.reachesMaster == false &&
                             facts.clock - facts.unit(Role::Minion)->startedAt > secondsToConnect + facts.startDelay;
    const bool waitsForName = minion.seen.ping == PingResult::CouldNotAsk && !blockingNames(facts).isEmpty();
    if (minion.seen.ping == PingResult::Silent || mastersDown || unconnected || waitsForName)
        return explainSilence(minion, fleet);
    return std::nullopt;
}

} // namespace saltlift
