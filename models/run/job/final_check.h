#pragma once

#include "models/plan/inputs/preflight_results.h"
#include "models/proof/master_proof.h"
#include "models/run/run_host.h"

namespace saltlift {

// What is decided just before a host's job, from fresh probes of the host and of its masters.

struct Decision {
    enum class Kind { Skip, OnlyProve, Start };
    Kind kind = Kind::Skip;
    Message reason; ///< For a skip.
    Events events;  ///< Overrides and notes, to be recorded first.

    static Decision skip(const Message &reason) { return {Kind::Skip, reason}; }
    static Decision onlyProve() { return {Kind::OnlyProve}; }
    static Decision start(const Events &events = {}) { return {Kind::Start, {}, events}; }
    bool starts() const { return kind == Kind::Start; }
};

/// Nothing if the host is reachable and has the packages that the plan saw.
std::optional<Decision> decideByProbe(const RunHost &host);

/// Runs preflight and checkOrder() again.
Decision decideByChecks(const RunHost &host, const PreflightResults &preflightResults, QDate today, const QString &who);

/// Whether the host is a master whose baseline is still to be taken.
bool needsBaseline(const RunHost &host);

/// A decision to start has the baseline among its events.
Decision decideByBaseline(const RunHost &host, const BusSnapshot &snapshot, const QString &who);

/// Decides from the record of the host's health. `error` says why the host has no record.
Decision decideByHealth(const RunHost &host, const Observations &observations, const Message &error,
                        const QString &who);

/// The checks take time, in which the run may have stopped or the maintenance window run out.
Decision skipIfRunIsOver(const Decision &decision, const RunHost &host, const QDateTime &now);

HostResult skipped(const RunHost &host, const Message &reason);

/// A repair starts only if the operator has seen every step that the host needs now.
Decision decideRepair(const RunHost &host);

} // namespace saltlift
