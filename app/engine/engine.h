#pragma once

#include "models/change/change.h"
#include "models/change/fix.h"
#include "models/change/workflow.h"
#include "models/fleet/saved/saved_fleet.h"
#include "models/plan/inputs/plan_inputs.h"
#include "models/targeting/target.h"

#include <QObject>
#include <QRandomGenerator>

#include <functional>
#include <memory>

class QTemporaryDir;

namespace saltlift {

class Clock;
class Store;
class Transport;

struct PreparedFix {
    Fix fix;
    QByteArray profile;
    Plan rehearsal;
    std::shared_ptr<QTemporaryDir> files; ///< That rehearsal delivers the modules from here.
};

/// The one interface through which the window and the command line act on hosts. It lives in one thread with its
/// transport, store and clock; the store waits on the disk, so the window gives them a thread of their own. Each
/// callback is called once, and never before its function has returned. Destroying the engine cancels all its work.
/// Hosts are named by Host::name.
class Engine : public QObject
{
    Q_OBJECT

public:
    template <typename T>
    using Done = std::function<void(Result<T>)>;

    /// `random` makes the ids of runs and jobs.
    Engine(Transport &transport, Store &store, Clock &clock, QRandomGenerator &random = *QRandomGenerator::global());
    ~Engine() override;

    /// Replaces the fleet, and emits recordsChanged for every host, with its last stored scan.
    void setHosts(const Hosts &hosts, const FleetName &name = {});
    HostRecords records() const;
    const FleetName &fleetName() const;
    /// Stores the fleet's target, and judges the records by it. See Fleet::target().
    std::optional<Error> setTarget(const QString &target);

    /// Probes the hosts, and any others that are needed to find their masters. Then the masters ping the hosts.
    void scan(const QStringList &names, bool refreshLists, const std::function<void()> &done);
    /// Gives the hosts that a target matches, as Salt would; no names mean all. It may probe hosts, and ask masters.
    void select(const Target &target, const QStringList &names, const Done<QStringList> &done);
    /// Limits how many hosts are probed at once, to spare what they share, such as a hypervisor.
    void setProbesAtOnce(int most);
    /// Replaces the route that the minions of a stored run or a saved plan have.
    void overrideRoute(Route route);
    /// Gives the hosts that a master knows, including itself and those behind its syndics. If a host is unreachable,
    /// for example because its key is not trusted yet, accessFailed is emitted before the error is given.
    void discover(const Host &master, const Done<Hosts> &done);

    /// Plans a change, shows each plan to the operator, rehearses where that is due, and starts the plan that the
    /// operator agrees to. `done` gets the id of that run, or the reason with which the operator left.
    void carryOut(const ChangeRequest &request, const std::shared_ptr<Operator> &decider, const Done<QString> &done);
    /// Makes the plan, and stores nothing. For a retry, the error WindowEnded means that the window needs a new end.
    void plan(const ChangeRequest &request, const Done<Plan> &done);
    /// The fleet's change that was planned within the last day, if its only runs were rehearsals.
    std::optional<Change> draft() const;

    /// Gathers the modules that a finished rehearsal has found missing, and plans it again with them.
    /// The error NothingToDo means that there are none.
    void prepareFix(const QString &run, const Done<PreparedFix> &done);

    /// Leases the hosts and drives the run; `done` gets its id once it is in progress. Repairs run one after another,
    /// and may run during another run. Of all other kinds, only one run may be in progress. The error Leased names
    /// another run that holds a host; `takeOver` takes its leases. An upgrade with hostsNotRehearsed() is refused;
    /// carryOut() rehearses first.
    void start(const Plan &plan, bool takeOver, const Done<QString> &done);
    /// An empty id means the latest run that can be resumed.
    void resume(const QString &run, bool takeOver, const Done<QString> &done);
    bool isDriving() const;
    // The run of that id, or if the id is empty the latest one that fits.
    Result<Run> runToResume(const QString &id);
    Result<Run> runToRetry(const QString &id);
    Result<Run> runToRollBack(const QString &id);
    Result<Run> runUnderWay(const QString &id);
    /// Records an operator's request (one of the kinds of event that have `who`),
    /// adding who and when. The run may be driven by another process.
    std::optional<Error> request(const QString &run, Event event);

    /// Removes job folders and backups older than `age` from the hosts, and gives their number.
    void pruneHosts(const QStringList &names, Seconds age, const Done<int> &done);

signals:
    /// Is emitted in batches, as answers arrive. During a run it may name a host of the plan that is not in the fleet.
    void recordsChanged(const saltlift::HostRecords &records);
    void accessFailed(const saltlift::Host &host, const saltlift::AccessError &error);
    /// Something that the operator should know: about discovered hosts, or that a scan was not stored.
    void notice(const QString &text);
    void planProgressed(const saltlift::PlanProgress &progress);
    /// Make a RunState from this run, and apply the events of eventsAppended to it.
    void runOpened(const saltlift::Run &run);
    void eventsAppended(const QString &run, const saltlift::Events &events);
    void progressed(const QString &host, int percent, const QString &text);
    void logAppended(const QString &run, const QString &host, const QString &text);
    /// The run is no longer driven: it finished, or `problem` says why not.
    void runClosed(const QString &run, const QString &problem);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace saltlift
