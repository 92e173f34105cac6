#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// One host in one run. It points into the run.
struct HostInRun {
    const RunState *run = nullptr;
    int index = 0;

    const PlannedHost &planned() const { return run->plan().hosts.at(index); }
    const HostRun &progress() const { return run->hosts().at(index); }
    const std::optional<HostResult> &result() const { return progress().result; }
    std::optional<Outcome> outcome() const { return result() ? std::optional(result()->outcome) : std::nullopt; }

    bool isLeftOut() const { return progress().leftOut || planned().intent == Intent::LeftOut; }
    bool isSafe() const { return result() && result()->isSafe(); }
    /// Whether the run may have changed what is installed.
    bool isTouched() const;
    /// Empty if the run cannot tell.
    Version installed() const;
    bool operator==(const HostInRun &) const = default;
};

/// The state of one host after a series of runs.
struct HostOutcome {
    QList<HostInRun> runs; ///< Oldest first.
    HostInRun decisive;    ///< The run whose outcome counts.

    Version before() const;
    /// Empty if it is not known.
    Version after() const;
    /// Whether a roll back has proven it on its earlier version.
    bool isBackedOut() const;
    /// The upgrade that the host still lacks although a later repair succeeded.
    std::optional<HostInRun> missedUpgrade() const;
};

/// Picks the run whose outcome counts from one host's runs, which come oldest first. It also sorts them by the host's
/// turns. That order differs if the host has rejoined a run after a later repair.
HostInRun decisiveOf(QList<HostInRun> &parts);

/// The runs come oldest first, and must outlive the result.
QList<HostOutcome> hostOutcomes(const QList<RunState> &runs);

} // namespace saltlift
