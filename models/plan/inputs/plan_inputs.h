#pragma once

#include "models/plan/inputs/preflight_calls.h"
#include "models/plan/planner.h"

namespace saltlift {

/// All that the hosts were asked for a plan. Other options can be planned from it, as long as they ask nothing new.
struct PlanInputs {
    Fleet fleet;
    PlanRequest request;
    PreflightResults preflightResults;

    void noteAsked(const PreflightCalls &list);
    /// Nothing if the hosts would have to be asked again.
    std::optional<Plan> planAgain(const PlanRequest &other) const;

private:
    QHash<QString, std::pair<Version, QList<PinEdit>>> m_simulated;
    QSet<QString> m_checkedForRisks;
    QSet<QString> m_pinged;
    QSet<QString> m_mastersAsked;
    bool m_knowsStates = false;
};

/// How far a plan has come with the hosts.
struct PlanProgress {
    enum class Stage { Scanning, Trying };

    Stage stage = Stage::Scanning;
    int done = 0;
    int total = 0;

    QString text() const;
};

} // namespace saltlift
