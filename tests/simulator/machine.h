#pragma once

#include "app/async/task_group.h"
#include "models/host/facts/facts.h"
#include "models/host/host.h"

#include <QSet>

namespace saltlift::simulator {

/// A release of Salt 3006, by the number after the point.
enum class Point { Ancient = 11, Older = 26, Old = 27, Target = 28 };

inline QString versionOf(Point point)
{
    return "3006." + QString::number(static_cast<int>(point));
}

inline Point pointOf(const QString &version)
{
    return static_cast<Point>(version.section('.', -1).toInt());
}

inline QString lostModule(const QString &effect)
{
    return "cause|" + effect + "|state-missing|lost.present|site.sls|\n";
}

struct Process {
    int pid = 0;
    Point release = Point::Old;
    int code = 0; ///< Which of the machine's installs it has loaded.
    Instant started;
    std::optional<Instant> ended;
    bool crashed = false;
    bool deaf = false;
    bool runsNoJob = false;
    bool neverSignsIn = false;
    bool takesOldMinions = false;
    std::optional<Instant> answered; ///< When it last answered a question on the bus.
};

struct Daemon {
    Role role = Role::Minion;
    QList<Process> processes; ///< All that it has had, the latest last.

    QString name() const { return "salt-" + idOf(role); }
    bool isUp() const { return !processes.last().ended; }
    const Process &last() const { return processes.last(); }
    /// Such as systemd's properties name a process.
    QString processName() const
    {
        return QStringLiteral("%1:%2").arg(last().pid).arg(last().started.time_since_epoch().count() * 1000);
    }
};

struct Guard {
    Point from = Point::Old;
    Point to = Point::Target;
    bool mayGoBack = false;
    std::chrono::seconds time{0};
    std::chrono::seconds timeToSignIn{0};
    std::chrono::seconds stayUp{0};
    bool wasSignedIn = false;
    bool ranJobs = false;
    QList<Role> watched;
    QList<Role> wanted;

    GuardState state = GuardState::Armed;
    GuardCause cause = GuardCause::None;
    std::optional<Role> unit; ///< Which gave the cause, or else which has died once.
    bool finishedInstall = false;
    bool confirmed = false;
    bool doubted = false;
    bool asked = false; ///< It has not yet seen the host do well since it was doubted.

    bool hasGivenUp() const { return cause != GuardCause::None; }
    bool isWatching() const { return state == GuardState::Watching || state == GuardState::Committed; }
};

struct Job {
    QString id;
    QString run;
    QStringList steps; ///< As shell commands.
    Instant started;
    int boot = 0;
    bool alive = true;
    bool installed = false; ///< It has begun to unpack.
    QByteArray log;
    QString notes;
    bool finished = false;
    bool settled = false;
    QString kind;
    Milliseconds soak{0};
    std::optional<Guard> guard;
};

struct Lease {
    QString run;
    Instant until;
};

/// The truth about one host, which the engine can learn only by asking.
struct Machine {
    explicit Machine(Clock &clock) : jobChanged(clock), work(clock) {}

    QString name;
    QString system;
    QList<Machine *> masters; ///< Of its minion, and of its syndic.
    QList<Daemon> daemons;
    Milliseconds timeToSignIn{0};
    Route route = Route::Ssh;
    bool hasSsh = true;

    Point installed = Point::Old;
    Point configured = Point::Old; ///< The last that was fully installed.
    bool unfinished = false;
    bool installing = false;
    int installs = 0;
    std::optional<Point> downloaded;
    bool held = false;
    bool usesLostModule = false; ///< Its states work only below the target.
    bool breakIsForeseen = false;
    bool losesService = false; ///< Installing the target stops its service, until it boots.
    bool serviceRuns = true;
    QHash<QString, bool> serviceRanBefore; ///< The health records, by run.
    bool wantsReboot = false;
    bool highstateDisabled = false;
    std::optional<Instant> authLoweredUntil;

    int boot = 1;
    bool on = true;
    Instant connectionBack;
    Lease lease;
    QSet<QString> evictedRuns;
    QSet<QString> withdrawnJobs;
    std::map<QString, Job> jobs;
    Job *guarded = nullptr; ///< The last that changed anything, if it had a guard.
    bool guardHoldsHost = false;
    bool struck = false; ///< Since that, by a mishap that no guard answers for.

    Condition jobChanged;
    TaskGroup work; ///< All that a loss of power ends.

    const Daemon *daemon(Role role) const
    {
        const auto found = std::ranges::find(daemons, role, &Daemon::role);
        return found == daemons.end() ? nullptr : &*found;
    }
    Daemon *daemon(Role role) { return const_cast<Daemon *>(std::as_const(*this).daemon(role)); }
    bool isBusy() const
    {
        return guardHoldsHost || std::ranges::any_of(jobs, [](const auto &entry) { return entry.second.alive; });
    }
};

} // namespace saltlift::simulator
