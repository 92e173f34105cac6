#pragma once

#include "app/rollout/scanner.h"
#include "models/planner.h"

namespace saltlift {

/// Makes one plan: scans, drafts, runs the trials that the draft calls for, and plans again with their results.
class Planning : public QObject
{
public:
    Planning(Transport &transport, const Fleet &fleet, PlanRequest request, QObject *parent);

    Scanner &scanner() { return m_scanner; }
    /// Deletes itself after the callback.
    void make(const std::function<void(Plan)> &done);

private:
    void surveyRelated(const QStringList &surveyed, const Then &done);
    void runTrials(const Plan &draft, const Then &done);
    void tryHost(const PlannedHost &planned, const Then &done);
    void tryMaster(const QString &name, const Then &done);

    Scanner m_scanner;
    PlanRequest m_request;
    Trials m_trials;
};

} // namespace saltlift
