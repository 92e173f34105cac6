#include "models/silence.h"

#include "models/text.h"
#include "models/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

// A minion takes a moment to connect after it starts.
constexpr qint64 secondsToConnect = 30;

std::optional<Silence> refusalBy(const HostRecord &master, const HostRecord &minion, const Fleet &fleet)
{
    const Facts &facts = *minion.facts();
    const MasterFacts &keys = *master.facts()->master;
    const QString &name = master.host.name;
    const QString id = shellQuote(facts.minionId);
    if (keys.rejected.contains(facts.minionId)) {
        return Silence{Tr::tr("%1 has rejected its key.").arg(name),
                       Tr::tr("If you trust the host, run on %1: salt-key --include-rejected -a %2").arg(name, id)};
    }
    if (keys.denied.contains(facts.minionId)) {
        return Silence{
            Tr::tr("%1 has denied its key, because it holds another for the same id.").arg(name),
            Tr::tr("Find out which host owns the id. Then, on %1, delete the wrong key: salt-key -d %2").arg(name, id)};
    }
    if (keys.pending.contains(facts.minionId)) {
        return Silence{
            Tr::tr("Its key is waiting to be accepted on %1.").arg(name),
            Tr::tr("Compare salt-call --local key.finger here with salt-key -f %2 on %1, then run salt-key -a %2.")
                .arg(name, id)};
    }
    if (!facts.trustedMasterKey.isEmpty() && !keys.key.isEmpty() && facts.trustedMasterKey != keys.key) {
        return Silence{Tr::tr("The key of %1 is not the one that it trusts.").arg(name),
                       Tr::tr("If the master's key was replaced on purpose, delete pki/minion/minion_master.pub here "
                              "and restart the minion.")};
    }
    if (const auto release = facts.installed().release();
        release && isShutOut(facts, *release, keys.minimumAuthVersion())) {
        return Silence{Tr::tr("minimum_auth_version on %1 shuts out Salt %2.").arg(name, release->toString()),
                       Tr::tr("Upgrade this minion; Saltlift does that over SSH.")};
    }
    if (!fleet.hasAccepted(name, facts.minionId)) {
        return Silence{Tr::tr("%1 has no key for it.").arg(name),
                       Tr::tr("Check that it can reach ports 4505 and 4506 there, then accept the key that it sends."),
                       true, true};
    }
    return std::nullopt;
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
        return Tr::tr("Its master (%1) is not in reach: no host of the inventory is that master.")
            .arg(minion.unknownMasters.join(", "));
    for (const QString &name : minion.masters) {
        const HostRecord &master = fleet.at(name);
        const QString cause = master.seen.error     ? master.seen.error->message
                              : !master.facts()     ? Tr::tr("It has not been scanned.")
                              : !canBeAsked(master) ? Tr::tr("salt-master is not running there.")
                                                    : master.seen.busError;
        if (!cause.isEmpty())
            return Tr::tr("Its master %1 could not be asked. %2").arg(name, cause);
    }
    return Tr::tr("The master was not asked.");
}

bool isStandby(const HostRecord &master, const Fleet &fleet)
{
    return std::ranges::any_of(fleet.minionsOf(master.host.name), [&](const HostRecord *minion) {
        return minion->masters.size() > 1 && minion->seen.hearing == Hearing::Answers &&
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
        return {Tr::tr("It cannot read its own files."), Tr::tr("Give them back to %1.").arg(unit->user)};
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
        return {Tr::tr("Its master %1 is down.").arg(down.join(", ")), Tr::tr("Repair the master first."), false, true};
    if (minion.facts()->reachesMaster == false) {
        return {Tr::tr("Its master is out of its reach."),
                Tr::tr("If a restart does not help, check the master's name and ports 4505 and 4506 from this host."),
                true, true};
    }
    return {Tr::tr("Its master is up and has accepted its key."), {}, true, true};
}

std::optional<Silence> silenceOf(const HostRecord &minion, const Fleet &fleet)
{
    const Facts &facts = *minion.facts();
    const Unit *unit = facts.unit(Role::Minion);
    if (!unit || unit->activity != Activity::Active || minion.seen.hearing == Hearing::Answers ||
        minion.seen.hearing == Hearing::Ambiguous)
        return std::nullopt;
    const bool mastersDown = !minion.masters.isEmpty() && minion.unknownMasters.isEmpty() &&
                             std::ranges::all_of(minion.masters, [&](const QString &name) {
                                 return fleet.at(name).facts() && !canBeAsked(fleet.at(name));
                             });
    const bool unconnected = facts.reachesMaster == false && facts.clock - unit->startedAt > secondsToConnect;
    if (minion.seen.hearing == Hearing::Silent || mastersDown || unconnected)
        return explainSilence(minion, fleet);
    return std::nullopt;
}

} // namespace saltlift
