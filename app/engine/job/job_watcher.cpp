#include "app/engine/job/job_watcher.h"

#include "app/host/readers/job_log.h"
#include "models/base/tr.h"
#include "models/plan/checks/risk_checks.h"
#include "models/run/labels.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// Stores a job's log piece by piece, and reports the phase and the progress that the log shows.
class LogFollower
{
public:
    LogFollower(RunContext &run, const RunHost &host)
        : m_run(run), m_host(host), m_stepNames(describe(host.planned().steps, host.planned().manager)),
          m_offset(run.store.logOffset(run.state().id(), host.name(), host.run().jobId)), m_seen(m_offset),
          m_phase(host.run().phase == Phase::NotResponding ? Phase::Installing : host.run().phase)
    {}

    Task<HostReply<JobReport>> nextReport(LateStart lateStart) const
    {
        if (lateStart == LateStart::Withdrawn && !m_found)
            return m_run.hosts.withdrawJob(m_host.planned().host, m_host.run().jobId, m_offset);
        return m_run.hosts.watchJob(m_host.planned().host, m_host.run().jobId, m_offset, m_seen);
    }

    bool isRestarting() const { return m_phase == Phase::Restarting; }

    void take(const JobReport &report)
    {
        m_found = true;
        LogPiece piece = readLogPiece(report.log, report.state != JobReport::State::Running, m_stepNames);
        if (report.logOffset > m_offset)
            piece.text.prepend(Tr::tr("[%1 bytes cut; the whole log is in the job's folder on the host]")
                                   .arg(report.logOffset - m_offset) +
                               '\n');
        m_offset = report.logOffset + piece.consumed;
        m_seen = report.logSize;
        if (piece.consumed > 0)
            m_run.journal.log(m_host.index, m_offset, piece.text);

        if (piece.step)
            m_phase = phaseAtStep(m_host.planned().steps, *piece.step, m_phase);
        if (piece.percent && m_run.plan().traits().changesHosts &&
            (m_phase == Phase::Installing || m_phase == Phase::Downloading))
            m_phase = piece.downloading ? Phase::Downloading : Phase::Installing;
        if (report.guard && report.guard->isRollingBack())
            m_phase = Phase::GoingBack;
        m_run.journal.setPhase(m_host.index, m_phase);
        if (piece.step || piece.percent)
            m_run.progress(m_host.name(), piece.percent.value_or(-1), piece.status);
    }

private:
    RunContext &m_run;
    RunHost m_host;
    QStringList m_stepNames;
    qint64 m_offset;
    qint64 m_seen;
    Phase m_phase;
    bool m_found = false;
};

} // namespace

Task<WatchedJob> watchJob(RunContext &run, RunHost host, LateStart lateStart)
{
    if (!host.hasJob())
        co_return JobReport();
    LogFollower log(run, host);
    // An operator who resumes an overdue job wants it watched, so the time limit starts again.
    const Instant watchDeadline = run.clock.after(run.timeouts().job);
    std::optional<Instant> giveUp;
    for (;;) {
        const auto report = co_await log.nextReport(lateStart);
        if (!report) {
            giveUp = giveUp.value_or(run.clock.after(timeToRespond(host.planned(), run.timeouts())));
            if (run.clock.hasPassed(*giveUp))
                co_return MESSAGE("job-connection-lost",
                                  "The connection to the host was lost during its job, which continues without "
                                  "Saltlift. Resume the run to check it again. %1")
                    .arg(report.error().message);
            // A minion is silent while it restarts, and the job goes on.
            const bool expected = report.error().fault == AccessFault::Silent && run.plan().traits().changesHosts;
            const bool reboots = willReboot(host.planned()) && log.isRestarting();
            run.journal.setPhase(host.index, reboots    ? Phase::Rebooting
                                             : expected ? Phase::Restarting
                                                        : Phase::NotResponding);
            run.progress(host.name(), -1, expected || reboots ? QString() : report.error().message);
            co_await run.clock.sleep(2s);
            continue;
        }
        giveUp.reset();
        if (report->state != JobReport::State::Absent)
            log.take(*report);
        if (report->state != JobReport::State::Running)
            co_return *report;
        if (report->age > run.timeouts().job && run.clock.hasPassed(watchDeadline))
            co_return MESSAGE("job-overdue",
                              "The job is overdue after %1, and was left to run. Resume the run to check it again.")
                .arg(durationOf(report->age));
        // The pause gathers a busy log into fewer calls.
        co_await run.clock.sleep(250ms);
    }
}

} // namespace saltlift
