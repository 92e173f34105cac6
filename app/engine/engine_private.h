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
    Private(Engine &face, Transport &ssh, Store &store, Clock &clock, QRandomGenerator &random)
        : engine(face), router(ssh, clock, relayScript()), environment{router, store, clock, random},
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
    /// Gives why it did not get to its end, if it did not.
    Task<std::optional<Error>> awaitRehearsal(QString run);
    /// Gives the id of the plan's change: that of the fleet's draft if the plan continues it, and else `newChange`.
    QString saveChange(const Plan &plan, const QString &newChange);
    ChangePlanner newPlanner();
    Task<Result<Plan>> planOnly(ChangeRequest request);
    /// For a run or a change.
    QString newId();
    Task<Result<PreparedFix>> prepareFix(QString id);
    void launch(const Result<Run> &run, bool takeOver, const Done<QString> &done);
    Task<> drive(Run run, bool takeOver, std::unique_ptr<QLockFile> lock, Done<QString> done);
    /// Gives why it did not start, or else why it could not be driven to its end.
    Task<Result<QString>> openAndDrive(Run run, bool takeOver, const Done<QString> &done);
    Task<QString> driveOpenRun(const Run &run, Scanner &scanner, Leases &leases, const Done<QString> &done);

    Engine &engine;
    Router router;
    Environment environment;
    KnownFleet known;
    // Runs, from before their leases to their end.
    QString rollout;     ///< The one that is no repair.
    QStringList repairs; ///< The first is in progress.
    Condition runEnded;
    QString lastProblem; ///< Why the last run that closed could not be driven to its end.
    QHash<QString, QPointer<Journal>> journals;
    TaskGroup tasks;
};

} // namespace saltlift
