#include "models/run/labels.h"

#include "models/base/tr.h"

#include <QTimeZone>

namespace saltlift {

QString label(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Upgraded: return Tr::tr("Upgraded");
    case Outcome::Current: return Tr::tr("Current");
    case Outcome::Repaired: return Tr::tr("Repaired");
    case Outcome::RolledBack: return Tr::tr("Rolled back");
    case Outcome::Downloaded: return Tr::tr("Downloaded");
    case Outcome::Rehearsed: return Tr::tr("Rehearsed");
    case Outcome::Failed: return Tr::tr("Failed");
    case Outcome::Skipped: return Tr::tr("Skipped");
    case Outcome::Unknown: return Tr::tr("Unknown");
    }
    return {};
}

QString label(const HostResult &result)
{
    return result.isSafe() ? Tr::tr("Went back") : label(result.outcome);
}

QString versionThatRuns(const HostResult &result)
{
    return result.agentDown ? Tr::tr("None running")
                            : (result.running.isEmpty() ? result.installed : result.running).text();
}

QString label(Route route)
{
    switch (route) {
    case Route::Ssh: return QStringLiteral("SSH");
    case Route::Master: return Tr::tr("Master");
    case Route::Auto: break;
    }
    return Tr::tr("Master, else SSH");
}

QString label(Phase phase)
{
    switch (phase) {
    case Phase::Waiting: return Tr::tr("Waiting");
    case Phase::Checking: return Tr::tr("Checking");
    case Phase::Compiling: return Tr::tr("Compiling states");
    case Phase::Preparing: return Tr::tr("Preparing");
    case Phase::Downloading: return Tr::tr("Downloading");
    case Phase::Installing: return Tr::tr("Installing");
    case Phase::Restarting: return Tr::tr("Restarting");
    case Phase::Rebooting: return Tr::tr("Rebooting");
    case Phase::NotResponding: return Tr::tr("Not responding");
    case Phase::Proving: return Tr::tr("Proving");
    case Phase::Answering: return Tr::tr("Asking the master");
    case Phase::GoingBack: return Tr::tr("Going back");
    case Phase::Done: return Tr::tr("Done");
    }
    return {};
}

QString label(Role role)
{
    switch (role) {
    case Role::Master: return Tr::tr("master");
    case Role::Syndic: return Tr::tr("syndic");
    case Role::Minion: return Tr::tr("minion");
    case Role::Api: return Tr::tr("API");
    case Role::Proxy: return Tr::tr("proxy minion");
    }
    return {};
}

QString label(RunStatus status)
{
    switch (status) {
    case RunStatus::Running: return Tr::tr("Running");
    case RunStatus::Paused: return Tr::tr("Paused");
    case RunStatus::AwaitingApproval: return Tr::tr("Waiting for approval");
    case RunStatus::AwaitingDecision: return Tr::tr("Waiting for a decision");
    case RunStatus::Stopping: return Tr::tr("Stopping");
    case RunStatus::Finished: return Tr::tr("Finished");
    }
    return {};
}

QString label(Severity severity)
{
    switch (severity) {
    case Severity::Error: return Tr::tr("Error");
    case Severity::Warning: return Tr::tr("Warning");
    case Severity::Note: return Tr::tr("Note");
    }
    return {};
}

QString label(ProofKind kind)
{
    switch (kind) {
    case ProofKind::Packages: return Tr::tr("Packages at the target");
    case ProofKind::Database: return Tr::tr("Package database clean");
    case ProofKind::Services: return Tr::tr("Services up on the new code");
    case ProofKind::Answer: return Tr::tr("Answers through its master");
    case ProofKind::States: return Tr::tr("States still compile");
    case ProofKind::Health: return Tr::tr("What worked before still works");
    }
    return {};
}

QString label(ProofState state)
{
    switch (state) {
    case ProofState::Passed: return Tr::tr("Passed");
    case ProofState::Failed: return Tr::tr("Failed");
    case ProofState::Missing: return Tr::tr("Missing");
    }
    return {};
}

QString label(Activity activity)
{
    switch (activity) {
    case Activity::Active: return Tr::tr("Running");
    case Activity::Starting: return Tr::tr("Starting");
    case Activity::Restarting: return Tr::tr("Restarting");
    case Activity::Stopped: return Tr::tr("Stopped");
    case Activity::Failed: return Tr::tr("Failed");
    }
    return {};
}

QString windowTime(const QDateTime &time, const QString &zone)
{
    const QDateTime shown = zone.isEmpty() ? time.toLocalTime() : time.toTimeZone(QTimeZone(zone.toUtf8()));
    return shown.toString(QStringLiteral("yyyy-MM-dd HH:mm t"));
}

QString describe(const Limits &limits, const Plan &plan)
{
    const QString end = limits.end.isValid() ? Tr::tr("ends %1").arg(windowTime(limits.end, plan.options.timeZone))
                                             : Tr::tr("no end time");
    return Tr::tr("%1 at once, %2 may fail, %3")
        .arg(QString::number(limits.atOnce), limits.failureBudget.toString(), end);
}

QString describe(const Event &decision, const Plan &plan)
{
    using namespace events;
    const QString who = decision.who();
    const QString host = decision.host();
    const QString wave = decision.wave() < 0 ? QString() : waveLabel(plan, decision.wave());
    return decision.visit(
        [&](const Resumed &) { return Tr::tr("%1 resumed the run.").arg(who); },
        [&](const Approved &) { return Tr::tr("%1 approved: %2.").arg(who, wave); },
        [&](const Paused &) { return Tr::tr("%1 paused the run.").arg(who); },
        [&](const Unpaused &) { return Tr::tr("%1 ended the pause.").arg(who); },
        [&](const StopRequested &) { return Tr::tr("%1 asked to stop after the current hosts.").arg(who); },
        [&](const Moved &) { return Tr::tr("%1 moved %2 to: %3.").arg(who, host, wave); },
        [&](const CanaryReplaced &) {
            return Tr::tr("%1 takes the place of a canary that proved nothing, in: %2.").arg(host, wave);
        },
        [&](const HostEnded &ended) -> QString { return host + ": " + ended.result.reason.firstLine().text(); },
        [&](const LimitsChanged &changed) {
            return Tr::tr("%1 changed the limits to: %2.").arg(who, describe(changed.limits, plan));
        },
        [&](const Rejoined &rejoined) {
            return Tr::tr("%1 let %2 rejoin, in: %3. Before that: %4").arg(who, host, wave, rejoined.reason.text());
        },
        [&](const LeftOut &) { return Tr::tr("%1 left %2 out.").arg(who, host); },
        [&](const Overridden &block) {
            return Tr::tr("%1 overrode a block on %2: %3").arg(who, host, block.text.text());
        },
        [&](const StragglersFound &found) {
            return Tr::tr("Putting minimum_auth_version back shuts out: %1.").arg(found.hosts.join(", "));
        },
        [&](const StragglersDecided &decided) {
            return decided.decision == Stragglers::Keep
                       ? Tr::tr("%1 chose to keep minimum_auth_version lowered until its deadline.").arg(who)
                       : Tr::tr("%1 chose to put minimum_auth_version back.").arg(who);
        },
        [&](const Halted &halted) { return halted.reason.text(); },
        [&](const Noted &note) -> QString {
            return host.isEmpty() ? note.text.text() : host + ": " + note.text.text();
        },
        [](const auto &) { return QString(); });
}

} // namespace saltlift
