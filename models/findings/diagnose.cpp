#include "models/findings/diagnose.h"

#include "models/findings/foreign_minion.h"
#include "models/findings/repair_version.h"
#include "models/findings/silence.h"
#include "models/fleet/identity.h"

#include <algorithm>

namespace saltlift {

namespace {

// The command is short enough to type at a console. It also finishes an interrupted install.
constexpr auto rescueCommand = "dpkg --force-confold --configure -a 2>/dev/null; systemctl restart salt-minion";

Finding accessFinding(const AccessError &error)
{
    const auto finding = [&](const FindingId &id, const Message &advice = {}) {
        return Finding{id, Severity::Error, error.message.firstLine(), error.message, advice};
    };
    switch (error.fault) {
    case AccessFault::AuthFailed: return finding(u"auth-failed"_finding);
    case AccessFault::HostKeyUnknown: return finding(u"host-key-unknown"_finding);
    case AccessFault::HostKeyChanged: return finding(u"host-key-changed"_finding);
    case AccessFault::NoPrivilege: return finding(u"no-privilege"_finding);
    case AccessFault::Silent:
        return finding(u"minion-silent"_finding,
                       error.openJob.isEmpty()
                           ? MESSAGE("run-at-console", "Run this as root at its console: %1").arg(rescueCommand)
                           : MESSAGE("minion-may-be-busy",
                                     "It may only be busy, since process_count_max makes a minion queue its jobs. Scan "
                                     "again later, or look at its console: salt-call --local saltutil.running"));
    case AccessFault::NotRoot:
        return finding(u"minion-not-root"_finding,
                       MESSAGE("use-ssh-with-sudo", "Give this host the route ssh, with a user who has sudo."));
    case AccessFault::CmdRefused:
        return finding(u"cmd-disabled"_finding,
                       MESSAGE("allow-cmd-run", "Allow cmd.run_all on the minion, or give it the route ssh."));
    case AccessFault::Unreachable: break;
    }
    return finding(u"unreachable"_finding);
}

const HostRecord *nonPublishingMasterOf(const HostRecord &record, const Fleet &fleet)
{
    if (!record.seen.error || !record.dependsOnMinion())
        return nullptr;
    for (const QString &name : fleet.masters()) {
        if (fleet.at(name).seen.publishesNothing && fleet.hasAccepted(name, record.host.minionId()))
            return &fleet.at(name);
    }
    return nullptr;
}

std::optional<Finding> newerThanMaster(const HostRecord &record, const Fleet &fleet)
{
    const auto limit = oldestMasterRelease(record, fleet);
    std::optional<Release> newest;
    for (const Package &package : record.facts()->packages)
        newest = std::max(newest, package.version.release());
    if (!limit || !newest || *newest <= *limit)
        return std::nullopt;
    return Finding{findingIds::newerThanMaster, Severity::Warning,
                   MESSAGE("newer-than-master", "The host has Salt %1, which is newer than its master's %2.")
                       .arg(newest->toString(), limit->toString()),
                   packageEvidence(*record.facts()),
                   MESSAGE("go-back-or-upgrade-master",
                           "Salt does not support that. Go back to an earlier version, or upgrade the master.")};
}

// A setting is not reported while a run has a lease on the host, since that run will restore it.
std::optional<Finding> settingLeftChanged(const Facts &facts)
{
    if (!facts.failedUndo.isEmpty()) {
        return Finding{
            findingIds::settingLeftChanged, Severity::Warning, undoFailure(facts), facts.failedUndo.join('\n'),
            MESSAGE("read-undo-journal", "The host's journal has the cause: journalctl -u 'saltlift-undo-*'")};
    }
    if (facts.changedSettings.isEmpty() || facts.leased)
        return std::nullopt;
    const bool auth = facts.changedSettings.contains("auth-version");
    return Finding{
        findingIds::settingLeftChanged, Severity::Warning,
        auth ? MESSAGE("auth-version-left-lowered", "minimum_auth_version is still lowered from an earlier run.")
             : MESSAGE("setting-left-changed", "A temporary setting of an earlier job is still in force."),
        facts.changedSettings.join(", "),
        MESSAGE("setting-has-deadline",
                "The host puts the setting back by itself at its deadline. You can do so now.")};
}

std::optional<Finding> notAsked(const HostRecord &record, const Fleet &fleet)
{
    if (record.seen.ping != PingResult::CouldNotAsk || !record.isUnanswered() || silenceOf(record, fleet))
        return std::nullopt;
    return Finding{
        findingIds::agentNotAsked, Severity::Warning,
        MESSAGE("minion-not-asked", "It is not known whether the minion answers. %1").arg(whyNotAsked(record, fleet)),
        "master: " + (record.masters + record.unknownMasters).join(", "),
        record.unknownMasters.isEmpty()
            ? MESSAGE("repair-master-first", "Repair the master first.")
            : MESSAGE("add-or-repair-master",
                      "Add the minion's master to the inventory, or repair that master, and scan again.")};
}

} // namespace

Message undoFailure(const Facts &facts)
{
    if (facts.failedUndo.isEmpty())
        return {};
    return MESSAGE("setting-not-restored", "A temporary setting could not be put back, and the host keeps trying: %1")
        .arg(facts.failedUndo.first());
}

Findings diagnose(const HostRecord &record, const Fleet &fleet)
{
    if (const HostRecord *master = nonPublishingMasterOf(record, fleet)) {
        return {{findingIds::agentNotAsked, Severity::Error,
                 MESSAGE("unreachable-through-master", "The host cannot be reached through its master %1.")
                     .arg(master->host.name),
                 master->seen.busError, MESSAGE("repair-master-first", "Repair the master first.")}};
    }
    if (record.seen.error)
        return {accessFinding(*record.seen.error)};
    if (!record.facts())
        return {};
    Findings findings;
    if (record.isForeign()) {
        addIfFound(findings, newerThanMaster(record, fleet));
        return findings + foreignFindings(record);
    }
    findings = packageFindings(*record.facts());
    for (Finding &finding : findings) {
        const bool interrupted = finding.id == findingIds::dpkgInterrupted || finding.id == findingIds::rpmInterrupted;
        if (interrupted && record.facts()->core() && versionToRepairTo(record, fleet).isEmpty()) {
            finding.advice = MESSAGE("no-safe-version",
                                     "No repository and no cache on the host has a version that is safe to install. "
                                     "Make the earlier version available, or upgrade the master first.");
        }
    }
    // In the middle of an install the agent is expected to be down or stale.
    if (record.facts()->lockHolder.isEmpty())
        findings << agentFindings(record, fleet);
    for (const auto &finding :
         {duplicateId(record, fleet), newerThanMaster(record, fleet), settingLeftChanged(*record.facts()),
          guardFinding(*record.facts()), notAsked(record, fleet), listedTwice(record)})
        addIfFound(findings, finding);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace saltlift
