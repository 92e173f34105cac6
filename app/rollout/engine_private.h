#pragma once

#include "app/rollout/engine.h"
#include "app/rollout/known_fleet.h"
#include "app/rollout/run_driver.h"
#include "models/planner.h"

namespace saltlift {

struct Engine::Private {
    Engine &engine;
    Transport &transport;
    Store &store;
    KnownFleet &known;
    RunDriver *driver = nullptr;
    bool claiming = false;

    /// Callbacks always come from the event loop, even when the answer is known at once.
    template <typename T>
    void later(const Done<T> &done, const Result<T> &result)
    {
        QTimer::singleShot(0, &engine, [done, result] { done(result); });
    }

    PlanRequest completed(PlanRequest request) const;
    void plan(const Fleet &fleet, Result<PlanRequest> request, const Done<Plan> &done);
    void drive(Run run, bool takeOver, const Done<QString> &done);
    void open(const Run &run, Leases *leases, std::unique_ptr<QLockFile> lock);
};

} // namespace saltlift
