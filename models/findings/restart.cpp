#include "models/findings/restart.h"

#include "models/base/ip_address.h"
#include "models/findings/silence.h"

#include <algorithm>

namespace saltlift {

namespace {

std::optional<RestartProblem> unusablePrivateKey(const Unit &unit)
{
    const QString path = unit.defects.value(Defect::Key);
    if (path.isEmpty())
        return std::nullopt;
    return RestartProblem{
        MESSAGE("private-key-unusable", "The daemon's private key, %1, is missing or does not match its public key.")
            .arg(path),
        MESSAGE("put-keys-back", "Put the earlier keys back."), path};
}

std::optional<RestartProblem> changeOfId(const Facts &facts)
{
    if (facts.idAfterRestart.isEmpty())
        return std::nullopt;
    const bool known = facts.runningIdDigest.isEmpty();
    return RestartProblem{
        known ? MESSAGE("minion-id-would-change-from", "The minion's id would change from %1 to %2.")
                    .arg(facts.minionId, facts.idAfterRestart)
              : MESSAGE("minion-id-would-change", "The minion's id would change to %1.").arg(facts.idAfterRestart),
        known ? MESSAGE("set-this-id", "To keep the id, set \"id: %1\" in the minion's configuration.")
                    .arg(facts.minionId)
              : MESSAGE("set-current-id", "To keep the current id, set id in the minion's configuration."),
        "id: " + facts.idAfterRestart};
}

std::optional<RestartProblem> changeOfMinionKeys(const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    for (const QString &name : record.masters) {
        const Facts *masterFacts = fleet.at(name).facts();
        if (!masterFacts || !masterFacts->master)
            continue;
        const QString accepted = masterFacts->master->keyEnds.value(facts.minionId);
        if (!accepted.isEmpty() && accepted != facts.ownKeyEnd) {
            return RestartProblem{
                MESSAGE("minion-key-replaced", "The minion's key on disk is no longer the one that %1 has accepted.")
                    .arg(name),
                MESSAGE("put-minion-key-back", "Put the earlier minion.pem and minion.pub back."),
                "minion.pub: …" + facts.ownKeyEnd};
        }
        if (record.masters.size() == 1 && !facts.trustedMasterKey.isEmpty() && !masterFacts->master->key.isEmpty() &&
            facts.trustedMasterKey != masterFacts->master->key &&
            !(masterFacts->unit(Role::Master) && masterFacts->unit(Role::Master)->newerKeys)) {
            return RestartProblem{
                MESSAGE("trusted-master-key-replaced", "The minion's minion_master.pub is no longer the key of %1.")
                    .arg(name),
                MESSAGE("copy-master-key", "Put that master's master.pub there."), "sha256: " + facts.trustedMasterKey};
        }
    }
    return std::nullopt;
}

std::optional<RestartProblem> changeOfMasterKey(const HostRecord &master, const Fleet &fleet)
{
    QStringList trustingOldKey;
    for (const HostRecord *minion : fleet.minionsAndSelf(master)) {
        const Facts *facts = minion->facts();
        if (facts && minion->masters == QStringList{master.host.name} && !facts->peers.isEmpty() &&
            !facts->trustedMasterKey.isEmpty() && facts->trustedMasterKey != master.facts()->master->key)
            trustingOldKey << minion->host.name;
    }
    if (trustingOldKey.isEmpty())
        return std::nullopt;
    return RestartProblem{
        MESSAGE("master-key-replaced", "The master's key on disk is no longer the one that these minions trust: %1.")
            .arg(listOf(trustingOldKey)),
        MESSAGE("put-master-key-back", "Put the earlier master.pem and master.pub back."),
        "sha256: " + master.facts()->master->key};
}

// A load balancer's name can resolve to new addresses at any time. So a changed address counts only if the minion's
// settings have changed too.
std::optional<RestartProblem> changeOfMaster(const Unit &unit, const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    QStringList names;
    bool resolves = false;
    for (const MasterName &master : facts.masterNames) {
        if (master.of != Role::Minion)
            continue;
        names << master.name;
        resolves |= !master.addresses.isEmpty();
        for (const QString &address : master.addresses) {
            if (const auto parsed = IpAddress::parse(address); parsed && facts.peers.contains(parsed->toString()))
                return std::nullopt;
        }
    }
    const auto acceptsMinion = [&](const QString &master) {
        return !fleet.nameFor(record, master).isEmpty() && fleet.hasAccepted(master, facts.minionId);
    };
    if (names.isEmpty() || (resolves && (!unit.newerSettings || std::ranges::any_of(record.masters, acceptsMinion))))
        return std::nullopt;
    return RestartProblem{(resolves
                               ? MESSAGE("minion-would-leave-master", "The minion would leave its master at %2 for %1.")
                               : MESSAGE("master-name-no-longer-resolves",
                                         "The master's name, %1, no longer resolves. The minion is signed in at %2."))
                              .arg(names.join(", "), facts.peers.join(", ")),
                          MESSAGE("correct-master-name", "Correct the minion's setting \"master\", or that name."),
                          "master: " + names.join(", ")};
}

} // namespace

std::optional<RestartProblem> whyUnitCannotStart(const Unit &unit, const Facts &facts)
{
    if (const QString place = unit.defects.value(Defect::Configuration); !place.isEmpty())
        return RestartProblem{MESSAGE("configuration-broken", "Error parsing configuration: %1.").arg(place),
                              MESSAGE("correct-file", "Correct that file."), place};
    if (unit.defects.contains(Defect::NoUser)) {
        return RestartProblem{MESSAGE("daemon-user-missing", "The daemon's user, %1, does not exist.").arg(unit.user),
                              MESSAGE("create-user", "Create that user, or correct the setting \"user\"."),
                              "user: " + unit.user};
    }
    // With no public key either, the daemon has never run, or somebody wants it to make new keys.
    const bool hadKeys =
        unit.role == Role::Minion ? !facts.ownKeyEnd.isEmpty() : facts.master && !facts.master->key.isEmpty();
    if (auto problem = hadKeys ? unusablePrivateKey(unit) : std::nullopt)
        return problem;
    // Finishing the install brings the files back.
    if (!facts.databaseClean() || !facts.lockHolder.isEmpty())
        return std::nullopt;
    if (const QString path = unit.defects.value(Defect::NoProgram); !path.isEmpty()) {
        return RestartProblem{MESSAGE("daemon-program-missing", "The daemon's program, %1, is missing.").arg(path),
                              MESSAGE("reinstall-daemon", "Reinstall the daemon's package, or correct its unit."),
                              "ExecStart=" + path};
    }
    if (const QString path = unit.defects.value(Defect::NoFile); !path.isEmpty()) {
        return RestartProblem{
            MESSAGE("unit-file-needs", "The daemon's unit needs %1, which is missing.").arg(path),
            MESSAGE("put-unit-file-back", "Put that file back, or correct the unit: systemctl cat %1").arg(unit.name),
            path};
    }
    if (const QString setting = unit.defects.value(Defect::Distrust); !setting.isEmpty()) {
        return RestartProblem{
            MESSAGE("master-key-refused-by-setting", "With its setting %1, the minion refuses its master's key.")
                .arg(setting),
            setting == u"master_finger"
                ? MESSAGE("compare-master-finger", "Compare that setting with salt-key -F on the master.")
                : MESSAGE("give-signing-key",
                          "Give the minion the master's public signing key, or take that setting out."),
            setting};
    }
    if (const QString error = unit.defects.value(Defect::Code); !error.isEmpty() && facts.core()) {
        return RestartProblem{
            MESSAGE("salt-does-not-load", "Salt's code does not load (%1).").arg(error),
            MESSAGE("clean-salt-python", "Take out what was added to Salt's Python, or reinstall Salt's packages."),
            error};
    }
    return std::nullopt;
}

std::optional<RestartProblem> foreignProgram(const Unit &unit, const Facts &facts)
{
    const QString path = unit.defects.value(Defect::ForeignProgram);
    if (path.isEmpty() || !facts.core())
        return std::nullopt;
    if (unit.unitFiles.isEmpty()) {
        return RestartProblem{MESSAGE("foreign-salt-code", "%1 loads Salt from %2, which no package of Salt's owns.")
                                  .arg(unit.name, path),
                              MESSAGE("uninstall-with-pip", "Uninstall that copy with the pip that installed it."),
                              path};
    }
    return RestartProblem{
        MESSAGE("foreign-program", "%1 starts %2, which no package of Salt's owns.").arg(unit.name, path),
        MESSAGE("correct-unit-program", "Make the unit start /usr/bin/%1. See %2.")
            .arg(unit.name, unit.unitFiles.join(", ")),
        (QStringList{"ExecStart=" + path} + unit.unitFiles).join('\n')};
}

std::optional<RestartProblem> riskOfRestart(const Unit &unit, const HostRecord &record, const Fleet &fleet)
{
    const Facts &facts = *record.facts();
    if (unit.activity != Activity::Active)
        return std::nullopt;
    if (auto problem = whyUnitCannotStart(unit, facts))
        return problem;
    // A minion that is not signed in has no connection that a restart could lose.
    if (unit.role == Role::Minion ? facts.peers.isEmpty() : unit.role != Role::Master || !facts.master)
        return std::nullopt;
    if (auto problem = unusablePrivateKey(unit))
        return problem;
    if (unit.role == Role::Master)
        return unit.newerKeys ? changeOfMasterKey(record, fleet) : std::nullopt;
    if (auto problem = changeOfId(facts))
        return problem;
    if (auto problem = unit.newerKeys ? changeOfMinionKeys(record, fleet) : std::nullopt)
        return problem;
    if (auto problem = changeOfMaster(unit, record, fleet))
        return problem;
    if (unit.newerSettings && !facts.closedPorts.isEmpty()) {
        return RestartProblem{
            MESSAGE("master-port-closed", "The minion would sign in at %1, which takes no connection from this host.")
                .arg(facts.closedPorts.join(", ")),
            MESSAGE("check-master-port", "Check the minion's setting master_port, and the firewall."),
            facts.closedPorts.join('\n')};
    }
    const QStringList names = record.seen.ping == PingResult::Silent ? QStringList() : blockingNames(facts);
    if (names.isEmpty())
        return std::nullopt;
    return RestartProblem{
        MESSAGE("other-master-name-would-block",
                "The name of one of its masters, %1, does not resolve, and the minion would wait for it.")
            .arg(names.join(", ")),
        MESSAGE("remove-master-name", "Take that name out of the minion's setting \"master\", or make it resolve."),
        "master: " + names.join(", ")};
}

} // namespace saltlift
