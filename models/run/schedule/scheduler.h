#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// What a run does next. Recording `events` and acting on the rest changes the state, so ask again afterwards.
struct NextActions {
    Events events;               ///< Skipped hosts, a halt, or a request for approval.
    QList<int> start;            ///< Indexes of hosts.
    std::optional<int> openWave; ///< Run the command before it, then record it as opened.
    std::optional<int> closeWave;
    std::optional<int> recheck; ///< Prove the hosts before this wave again, then record that.
    bool heldByBudget = false;  ///< More hosts would start if those that wait for their answer had it.
    bool finish = false;

    bool isIdle() const
    {
        return events.isEmpty() && start.isEmpty() && !openWave && !closeWave && !recheck && !finish;
    }
};

/// For each master, how many hosts compile their states against it, or are about to.
using Compiles = QHash<QString, int>;
/// Counts only the compiles in the hosts' jobs.
Compiles compilesInJobs(const RunState &state);

/// `inProofs` are the compiles that the events do not show.
NextActions nextActions(const RunState &state, const QDateTime &now, const Compiles &inProofs = {});

/// Whether the host would finish by the end of the maintenance window if it started now.
bool fitsInWindow(const RunState &state, int host, const QDateTime &now);
/// The reason for skipping a host that does not fit in the maintenance window.
Message outOfTime(const RunState &state, int host);

/// The wave's waiting hosts that are in a group whose limit is used up by failed hosts.
QStringList hostsBlockedByGroupFailures(const RunState &state, int wave);

/// Why no further host may start; empty if they may.
Message reasonToStop(const RunState &state);
/// The hosts to prove at the end of a run: those that succeeded, and minions that waited for their master's roll back.
QList<int> hostsToProveAgain(const RunState &state);

} // namespace saltlift
