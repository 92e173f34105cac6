#pragma once

#include "models/plan/review/plan_labels.h"
#include "models/run/run_state.h"

namespace saltlift {

// The words that people see for each state, in their language. Scripts get idOf() instead.

QString label(Outcome outcome);
/// The outcome, except that a host which is safe on its old version has a label of its own.
QString label(const HostResult &result);
/// What is installed, unless the host has failed with another version running, or with none.
QString versionThatRuns(const HostResult &result);
QString label(Phase phase);
QString label(Role role);
QString label(Route route);
QString label(RunStatus status);
QString label(Severity severity);
QString label(ProofKind kind);
QString label(ProofState state);
QString label(Activity activity);
/// A sentence for one of RunState::decisions(), without its time.
QString describe(const Event &decision, const Plan &plan);

/// A time in the zone that the plan is shown in, with the zone's name.
QString windowTime(const QDateTime &time, const QString &zone);
QString describe(const Limits &limits, const Plan &plan);

} // namespace saltlift
