#include "models/host/facts/guard_record.h"

#include "models/host/facts/facts.h"

namespace saltlift {

namespace {

Message whatGuardDid(const GuardRecord &guard)
{
    const QString &from = guard.from.text();
    const QString &to = guard.to.text();
    switch (guard.state) {
    case GuardState::Armed:
    case GuardState::Committed:
    case GuardState::Watching: return MESSAGE("guard-watching", "The guard is watching the upgrade to %1.").arg(to);
    case GuardState::Finishing: return MESSAGE("guard-finishing", "The guard is finishing the install of %1.").arg(to);
    case GuardState::Reverting:
    case GuardState::Checking: return MESSAGE("guard-rolling-back", "The guard is going back to %1.").arg(from);
    case GuardState::Proven:
    case GuardState::Kept: return MESSAGE("guard-kept", "The guard has kept %1.").arg(to);
    case GuardState::Unproven:
        return MESSAGE("guard-kept-unproven", "The guard has kept %1, which was not proven.").arg(to);
    case GuardState::Superseded:
        return MESSAGE("guard-ended-for-other-work", "The guard stood down for other work on the host.");
    case GuardState::Reverted: return MESSAGE("guard-rolled-back", "The guard went back to %1.").arg(from);
    case GuardState::Left:
        return MESSAGE("guard-left-host", "The guard was not to go back, and left the host as it was.");
    case GuardState::Stuck:
        return MESSAGE("guard-rollback-failed", "Going back to %1 did not give a working agent either.").arg(from);
    }
    return {};
}

} // namespace

Message whyUpgradeFailed(const GuardRecord &guard)
{
    const QString &to = guard.to.text();
    switch (guard.cause) {
    case GuardCause::None: break;
    case GuardCause::NotInstalled:
        return MESSAGE("job-ended-before-install", "The job ended before %1 was installed.").arg(to);
    case GuardCause::InstallFailed:
        return MESSAGE("install-not-finished", "The install of %1 could not be finished.").arg(to);
    case GuardCause::Died: return MESSAGE("agent-died-on-version", "%1 did not stay up on %2.").arg(guard.unit, to);
    case GuardCause::Silent:
        return guard.unit == u"salt-master"
                   ? MESSAGE("master-did-not-serve", "salt-master did not serve on %1.").arg(to)
                   : MESSAGE("minion-did-not-sign-in",
                             "%1 did not sign in and get ready on %2, although its master served.")
                         .arg(guard.unit, to);
    case GuardCause::NoJobs:
        return MESSAGE("minion-ran-no-job", "%1 was up on %2, but ran no job.").arg(guard.unit, to);
    }
    return {};
}

Message describe(const GuardRecord &guard)
{
    const Message before =
        guard.hasGivenUp() ? whyUpgradeFailed(guard)
        : guard.hasRestartedAgent()
            ? MESSAGE("agent-ended-once", "%1 ended by itself once, and was started again.").arg(guard.unit)
        : guard.finishedInstall && guard.state != GuardState::Finishing
            ? MESSAGE("guard-finished-install", "The install was interrupted, and the guard finished it.")
            : QString();
    return join({before, whatGuardDid(guard)});
}

std::optional<Finding> guardFinding(const Facts &facts)
{
    if (!facts.guard)
        return std::nullopt;
    const GuardRecord &guard = *facts.guard;
    const QString when = QDateTime::fromSecsSinceEpoch(guard.since, Qt::UTC).toString(Qt::ISODate);
    const QString evidence = (QStringList{when + " /var/lib/saltlift/jobs/" + guard.job} + guard.log).join('\n');
    // Any later job of Saltlift's, such as a roll back, removes the record.
    if (!guard.hasGivenUp() && (guard.keepsUpgrade() || guard.state == GuardState::Superseded) && facts.core() &&
        facts.databaseClean() && facts.installed().release() < guard.to.release()) {
        return Finding{u"downgraded"_finding, Severity::Warning,
                       MESSAGE("downgraded", "The host was upgraded to %1, and something else has taken it back to %2.")
                           .arg(guard.to.text(), facts.installed().text()),
                       evidence,
                       MESSAGE("find-what-downgrades",
                               "Look for a state or a pin that sets Salt's version. A plan names such states.")};
    }
    if (guard.state == GuardState::Superseded)
        return std::nullopt;
    if (guard.state == GuardState::Reverted) {
        if (facts.installed() != guard.from)
            return std::nullopt;
        return Finding{findingIds::reverted, Severity::Warning, whatGuardDid(guard) + ' ' + whyUpgradeFailed(guard),
                       evidence, MESSAGE("find-cause-first", "Find the cause before you upgrade the host again.")};
    }
    if (guard.hasRestartedAgent())
        return Finding{findingIds::guard, Severity::Warning, describe(guard), evidence,
                       MESSAGE("find-why-agent-ended", "Find out why the agent ended.")};
    // A run reports its own guards, and an upgrade with no problems needs no finding.
    const bool uneventful = guard.keepsUpgrade() && guard.state != GuardState::Unproven && !guard.finishedInstall;
    if (uneventful || (guard.isAtWork() && facts.leased) || (guard.isWatching() && !guard.finishedInstall))
        return std::nullopt;
    return Finding{findingIds::guard, Severity::Note, describe(guard), evidence};
}

} // namespace saltlift
