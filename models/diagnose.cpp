#include "models/diagnose.h"

#include "models/identity.h"
#include "models/repair_version.h"
#include "models/silence.h"
#include "models/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

Finding accessFinding(const AccessError &error)
{
    const auto finding = [&](FindingId id) { return Finding{id, Severity::Error, error.message, error.message}; };
    switch (error.fault) {
    case AccessFault::AuthFailed: return finding(FindingId::AuthFailed);
    case AccessFault::HostKeyUnknown: return finding(FindingId::HostKeyUnknown);
    case AccessFault::HostKeyChanged: return finding(FindingId::HostKeyChanged);
    case AccessFault::NoPrivilege: return finding(FindingId::NoPrivilege);
    case AccessFault::Unreachable: break;
    }
    return finding(FindingId::Unreachable);
}

std::optional<Finding> newerThanMaster(const HostRecord &record, const Fleet &fleet)
{
    const auto limit = ceiling(record, fleet);
    std::optional<Release> newest;
    for (const Package &package : record.facts()->packages)
        newest = std::max(newest, package.version.release());
    if (!limit || !newest || *newest <= *limit)
        return std::nullopt;
    return Finding{
        FindingId::NewerThanMaster, Severity::Warning,
        Tr::tr("It has Salt %1, which is newer than its master's %2.").arg(newest->toString(), limit->toString()),
        packageEvidence(*record.facts()),
        Tr::tr("Salt does not support that. Go back to an earlier version, or upgrade the master.")};
}

// While a run holds the host, the setting is that run's to put back.
std::optional<Finding> settingLeftChanged(const Facts &facts)
{
    if (!facts.failedUndo.isEmpty()) {
        return Finding{FindingId::SettingLeftChanged, Severity::Warning, undoFailure(facts),
                       facts.failedUndo.join('\n'),
                       Tr::tr("Its journal has the cause: journalctl -u 'saltlift-undo-*'")};
    }
    if (facts.changedSettings.isEmpty() || facts.leased)
        return std::nullopt;
    const bool auth = facts.changedSettings.contains("auth-version");
    return Finding{FindingId::SettingLeftChanged, Severity::Warning,
                   auth ? Tr::tr("minimum_auth_version is still lowered from an earlier run.")
                        : Tr::tr("A temporary setting of an earlier job is still in force."),
                   facts.changedSettings.join(", "),
                   Tr::tr("The host puts it back by itself at its deadline. You can do so now.")};
}

std::optional<Finding> notAsked(const HostRecord &record, const Fleet &fleet)
{
    if (record.seen.hearing != Hearing::CouldNotAsk || !record.isUnheard() || silenceOf(record, fleet))
        return std::nullopt;
    return Finding{FindingId::AgentNotAsked, Severity::Warning,
                   Tr::tr("It is not known whether the minion answers. %1").arg(whyNotAsked(record, fleet)),
                   "master: " + (record.masters + record.unknownMasters).join(", "),
                   Tr::tr("Add its master to the inventory, or repair that master, and scan again.")};
}

} // namespace

QString undoFailure(const Facts &facts)
{
    if (facts.failedUndo.isEmpty())
        return {};
    return Tr::tr("A temporary setting could not be put back, and the host keeps trying: %1")
        .arg(facts.failedUndo.first());
}

Findings diagnose(const HostRecord &record, const Fleet &fleet)
{
    if (record.seen.error)
        return {accessFinding(*record.seen.error)};
    if (!record.facts())
        return {};
    Findings findings = packageFindings(*record.facts());
    for (Finding &finding : findings) {
        const bool interrupted = finding.id == FindingId::DpkgInterrupted || finding.id == FindingId::RpmInterrupted;
        if (interrupted && record.facts()->core() && versionToMend(record, fleet).isEmpty()) {
            finding.advice = Tr::tr("No repository and no cache on the host has a version that is safe to install. "
                                    "Make the earlier version available, or upgrade the master first.");
        }
    }
    // In the middle of an install the agent is expected to be down or stale.
    if (record.facts()->lockHolder.isEmpty())
        findings << agentFindings(record, fleet);
    for (const auto &finding : {duplicateId(record, fleet), newerThanMaster(record, fleet),
                                settingLeftChanged(*record.facts()), notAsked(record, fleet), listedTwice(record)}) {
        if (finding)
            findings << *finding;
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace saltlift
