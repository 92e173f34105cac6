#pragma once

#include "app/rollout/last_look.h"

namespace saltlift {

/// Takes one host from wherever the run's events left it to its outcome: look, start, watch, prove.
class HostJob : public HostTask
{
public:
    HostJob(RunContext &run, int index, QObject *parent);

    /// Deletes itself once the outcome is recorded.
    void begin();

private:
    void look();
    void decide(const LastLook::Decision &decision);
    void unlessStarted(const Then &proceed);
    void start();
    void watch();
    void ended(const JobReport &report);
    bool changedNothing(const JobEnding &ending) const;
    QString failureOf(const JobReport &report) const;
    void proveDownload();
    void proveUntouched();
    void skip(const QString &reason);
    void settle(const HostResult &result);

    int m_starts = 0;
    QString m_startProblem;
};

} // namespace saltlift
