#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// Follows a job's log from an offset until the job ends, is overdue, or has been out of sight for too long. Watching
/// again after a lost link or a restart is the same as watching.
class JobWatcher : public HostTask
{
public:
    /// The job's last report, or why there will be none.
    using Done = std::function<void(Result<JobReport, QString>)>;

    JobWatcher(RunContext &run, int index, QObject *parent, Done done);
    void watch();

private:
    void take(const JobReport &report);
    void readLog(const JobReport &report);
    void miss(const AccessError &error);

    Done m_done;
    QStringList m_stepNames;
    qint64 m_offset;
    qint64 m_seen;
    Phase m_phase;
    QDeadlineTimer m_watchedEnough;
    std::optional<QDeadlineTimer> m_giveUp; ///< Stands still while the desktop is suspended.
};

} // namespace saltlift
