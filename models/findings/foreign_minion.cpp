#include "models/findings/foreign_minion.h"

namespace saltlift {

bool isForeign(const QMap<QString, QStringList> &grains)
{
    const QString kernel = grains.value("kernel").value(0);
    return !kernel.isEmpty() && kernel != u"Linux";
}

Facts foreignFacts(const Host &host, const Hosts &masters, const QMap<QString, QStringList> &grains,
                   const Version &version)
{
    Facts facts;
    facts.foreign = true;
    facts.hostName = facts.minionId = host.minionId();
    facts.osId = grains.value("os").value(0, grains.value("kernel").value(0));
    facts.osRelease = facts.osId == u"proxy" ? QString() : grains.value("osrelease").value(0);
    facts.osName = (facts.osId + ' ' + facts.osRelease).trimmed();
    if (!version.isEmpty())
        facts.packages << Package{.name = "salt", .version = version};
    facts.units << Unit{.name = "salt-minion", .role = Role::Minion, .activity = Activity::Active, .pid = 1};
    for (const Host &master : masters)
        facts.masterNames << MasterName{master.name};
    return facts;
}

Message notUpgradedText(const Facts &facts)
{
    return MESSAGE("foreign-minion", "Saltlift does not upgrade this kind of minion: %1.").arg(facts.osName);
}

Findings foreignFindings(const HostRecord &record)
{
    Findings findings;
    if (record.seen.ping == PingResult::Silent) {
        findings << Finding{
            findingIds::agentSilent, Severity::Warning, MESSAGE("foreign-minion-silent", "The minion does not answer."),
            "master: " + record.masters.join(", "), MESSAGE("restart-service", "Restart its service on the host.")};
    }
    return findings << Finding{u"not-upgraded"_finding, Severity::Note, notUpgradedText(*record.facts()),
                               record.facts()->osName,
                               MESSAGE("upgrade-by-own-means", "Upgrade it by its own means, after its master.")};
}

} // namespace saltlift
