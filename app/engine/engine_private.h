#pragma once

#include "app/engine/engine.h"
#include "app/engine/plan/change_planner.h"
#include "app/engine/run/journal.h"
#include "app/engine/run/leases.h"
#include "app/engine/scan/known_fleet.h"
#include "app/transport/bus/router.h"

#include <QPointer>

namespace saltlift {

struct Engine::Private {
    Private(Engine &owner, Transport &ssh, Store &store, Clock &clock, QRandomGenerator &random)
        : engine(owner), router(ssh, clock, relayScript()), environment{router, store, clock, random},
          known(environment), runEnded(clock), tasks(clock)
    {}

    template <typename T>
    void deliver(Task<Result<T>> task, const Done<T> &done)
    {
        tasks.start(callBack(std::move(task), done));
    }

    template <typename T>
    void fail(const Error &error, const Done<T> &done)
    {
        deliver(failed<T>(error), done);
    }

    template <typename T>
    Task<> callBack(Task<Result<T>> task, Done<T> done)
    {
        Result<T> result = co_await task;
        co_await environment.clock.sleep(Milliseconds(0));
        done(std::move(result));
    }

    template <typename T>
    static Task<Result<T>> failed(Error error)
    {
        co_return error;
    }

    Task<Result<QString>> carryOut(ChangeRequest request, std::shared_ptr<Operator> decider);
    /// Gives an error if the rehearsal did not reach its end.
    Task<std::optional<Error>> awaitRehearsal(QString run);
    /// Gives the id of the plan's change: that of the fleet's draft if the plan continues it, and else `newChange`.
    QString saveChange(const Plan &plan, const QString &newChange);
    ChangePlanner newPlanner();
    Task<Result<Plan>> planOnly(ChangeRequest request);
    /// Makes an id for a run or a change.
    QString newId();
    Task<Result<PreparedFix>> prepareFix(QString id);
    void launch(const Result<Run> &run, bool takeOver, const Done<QString> &done);
    Task<> drive(Run run, bool takeOver, std::unique_ptr<QLockFile> lock, Done<QString> done);
    /// Gives an error if the run did not start. Otherwise it gives why the run did not reach its end, or an empty text.
    Task<Result<QString>> openAndDrive(Run run, bool takeOver, const Done<QString> &done);
    Task<QString> driveOpenRun(const Run &run, Scanner &scanner, Leases &leases, const Done<QString> &done);

    Engine &engine;
    Router router;
    Environment environment;
    KnownFleet known;
    // These hold a run's id from before it takes its leases until it ends.
    QString rollout;     ///< The run that is not a repair.
    QStringList repairs; ///< The first is in progress.
    Condition runEnded;
    QString lastProblem; ///< Why the last run that closed could not be driven to its end.
    QHash<QString, QPointer<Journal>> journals;
    TaskGroup tasks;
};

} // namespace saltlift
