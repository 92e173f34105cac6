#pragma once

#include "models/plan/inputs/preflight_calls.h"

namespace saltlift {

/// The hosts' answers for a plan. They can be used with other options, if those need no further answers.
struct PlanInputs {
    Fleet fleet;
    PlanRequest request;
    PreflightResults preflightResults;

    void noteAsked(const PreflightCalls &calls);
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
