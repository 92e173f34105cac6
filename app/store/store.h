#pragma once

#include "models/change/change.h"
#include "models/fleet/saved/fleet_counts.h"
#include "models/fleet/saved/saved_fleet.h"
#include "models/job/host_log.h"
#include "models/plan/inputs/open_failure.h"
#include "models/run/run_state.h"

#include <QLockFile>

#include <memory>

namespace saltlift {

/// History, the last scan and the operator's fleets, in SQLite. An instance belongs to the thread that opened it;
/// other instances, in this process or another, may be open on the same folder.
class Store
{
public:
    enum class Durability {
        Kill,     ///< Survives the death of the process.
        PowerCut, ///< On disk before the call returns. Use it for an event that announces an action.
    };

    static QString defaultFolder();
    static Result<std::unique_ptr<Store>> open(const QString &folder);
    ~Store();

    /// Stores the plan and the first events at once, on disk.
    std::optional<Error> createRun(const Run &run);
    std::optional<Error> append(const QString &run, const Events &events, Durability durability);
    /// The run's events from the given one on, counting from 0, whoever appended them.
    Result<Events> eventsFrom(const QString &run, qsizetype first);
    /// The latest run if the id is empty. Error NoSuchRun.
    Result<Run> run(const QString &id);
    /// Newest first.
    Result<QList<RunSummary>> runs();
    /// Newest first. A run that has not given the host an outcome is not listed.
    Result<QList<HostHistoryEntry>> history(const QString &host);
    /// The recent runs that have ended with guards at work, each with those hosts.
    Result<QMap<QString, QStringList>> activeGuards();
    /// The hosts that an upgrade or a roll back left failed or unproven, and that no later one has proven.
    Result<OpenFailures> openFailures();
    /// The latest rehearsal of each host, from rehearsal runs and from the jobs of upgrades.
    Result<QHash<QString, Rehearsal>> rehearsalsSince(const QDateTime &time);
    /// How long the latest successful hosts of this kind of run and stage took.
    QList<Seconds> durations(RunKind kind, Stage stage);
    /// Adds or replaces it. A fleet keeps only its latest change that has no run.
    std::optional<Error> saveChange(const Change &change);
    /// The fleet's latest change that is not a repair, if its only runs were rehearsals.
    Result<std::optional<Change>> draft(const QString &fleet, const QDateTime &editedSince);

    /// Held by the one process that drives the run. Error RunDriven names the holder.
    Result<std::unique_ptr<QLockFile>> lock(const QString &run);

    /// Adds to a host's log, and notes how far the job's log on the host has been read. The log is capped.
    std::optional<Error> appendLog(const QString &run, const QString &host, const QString &job, qint64 readUpTo,
                                   const QString &text);
    qint64 logOffset(const QString &run, const QString &host, const QString &job);
    QString log(const QString &run, const QString &host);
    HostLog timedLog(const QString &run, const QString &host);

    /// Keyed by name, address and port, so that one name in two fleets is two hosts.
    std::optional<Error> saveScanResults(const HostRecords &records);
    QHash<QString, ScanResult> scanResults(const Hosts &hosts);

    Result<QList<SavedFleet>> fleets();
    std::optional<Error> saveFleet(const SavedFleet &fleet);
    std::optional<Error> removeFleet(const QString &name);

    // In these functions, `fleet` is a FleetName::key.
    Result<FleetSettings> settings(const QString &fleet);
    std::optional<Error> saveSettings(const QString &fleet, const FleetSettings &settings);
    /// The latest few, the oldest first.
    Result<QList<Milestone>> milestones(const QString &fleet);
    std::optional<Error> addMilestone(const QString &fleet, const Milestone &milestone);
    /// Gives a fleet's settings and milestones to another key, or with an empty one removes them.
    std::optional<Error> moveSettings(const QString &fleet, const QString &to);

    /// Removes the finished runs that ended before then, and gives their number.
    Result<int> prune(const QDateTime &before);

private:
    struct Private;
    explicit Store(std::unique_ptr<Private> state);
    std::unique_ptr<Private> d;
};

} // namespace saltlift
