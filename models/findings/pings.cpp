#include "models/findings/pings.h"

#include "models/findings/silence.h"
#include "models/fleet/identity.h"

namespace saltlift {

qint64 activePid(const ScanResult &scanResult, Role role)
{
    const Unit *unit = scanResult.facts ? scanResult.facts->unit(role) : nullptr;
    return unit && unit->activity == Activity::Active ? unit->pid : 0;
}

ScanResult withEarlierAnswers(ScanResult scanResult, const ScanResult &before)
{
    const auto same = [&](Role role) {
        return activePid(before, role) != 0 && activePid(before, role) == activePid(scanResult, role);
    };
    if (same(Role::Minion) && scanResult.ping == PingResult::NotAsked) {
        scanResult.ping = before.ping;
        scanResult.answered = before.answered;
        scanResult.lacksGrains = before.lacksGrains;
    }
    if (same(Role::Master)) {
        scanResult.busError = before.busError;
        scanResult.carriesAnswers = before.carriesAnswers;
        scanResult.publishesNothing = before.publishesNothing;
    }
    scanResult.nodeGroups = before.nodeGroups;
    return scanResult;
}

std::pair<PingResult, Version> pingResultOf(const HostRecord &record, const Fleet &fleet,
                                            const QHash<QString, AnsweredVersions> &answers)
{
    if (activePid(record.seen) == 0)
        return {PingResult::NotAsked, {}};
    bool asked = false;
    bool ambiguous = false;
    bool allAsked = record.unknownMasters.isEmpty();
    for (const QString &master : record.masters) {
        const auto found = answers.constFind(master);
        // A failover minion may be connected to the master that could not be asked, unless that master is down.
        if (found == answers.cend())
            allAsked &= fleet.at(master).facts() && !canBeAsked(fleet.at(master));
        else if (const Version version = found->value(record.facts()->minionId); version.isEmpty())
            asked = true;
        else if (attributionOf(record, fleet, master) == Attribution::ThisHost)
            return {PingResult::Answers, version};
        else
            ambiguous = true;
    }
    return {ambiguous ? PingResult::Ambiguous : asked && allAsked ? PingResult::Silent : PingResult::CouldNotAsk, {}};
}

QHash<QString, QStringList> idsToPing(const QStringList &names, const Fleet &fleet)
{
    QHash<QString, QStringList> idsByMaster;
    for (const QString &name : names) {
        const HostRecord &record = fleet.at(name);
        for (const QString &master : activePid(record.seen) != 0 ? record.masters : QStringList()) {
            if (!canBeAsked(fleet.at(master)))
                continue;
            QStringList &ids = idsByMaster[master];
            if (fleet.hasAccepted(master, record.facts()->minionId))
                ids << record.facts()->minionId;
        }
    }
    return idsByMaster;
}

bool mayStillAnswer(const HostRecord &record, const Fleet &fleet)
{
    const PingResult ping = record.seen.ping;
    if (ping == PingResult::Answers || ping == PingResult::Ambiguous ||
        (record.facts() && !record.facts()->isUp(Role::Minion)))
        return false;
    return ping != PingResult::Silent || explainSilence(record, fleet).mayPass;
}

} // namespace saltlift
