#include "app/rollout/job_watcher.h"

#include "app/host/job_log.h"
#include "models/labels.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

Phase phaseOf(Verb verb)
{
    switch (verb) {
    case Verb::Download: return Phase::Downloading;
    case Verb::Install:
    case Verb::InstallExtras:
    case Verb::InstallPipModules:
    case Verb::Reinstall:
    case Verb::ConfigurePending:
    case Verb::DropDuplicates: return Phase::Installing;
    case Verb::SettleUnits:
    case Verb::ReloadUnits:
    case Verb::Restart:
    case Verb::EnsureRunning:
    case Verb::RebootIfNeeded: return Phase::Restarting;
    default: return Phase::Preparing;
    }
}

} // namespace

JobWatcher::JobWatcher(RunContext &run, int index, QObject *parent, Done done)
    : HostTask(run, index, parent), m_done(std::move(done)), m_stepNames(describe(planned().steps, planned().manager)),
      m_offset(run.journal.store().logOffset(run.state().id(), name(), hostRun().jobId)), m_seen(m_offset),
      m_phase(hostRun().phase == Phase::OutOfSight ? Phase::Installing : hostRun().phase),
      m_watchedEnough(run.patience().job)
{}

void JobWatcher::watch()
{
    client().watchJob(planned().host, hostRun().jobId, m_offset, m_seen, [this](const HostReply<JobReport> &report) {
        if (report)
            take(*report);
        else
            miss(report.error());
    });
}

void JobWatcher::take(const JobReport &report)
{
    m_giveUp.reset();
    if (report.state != JobReport::State::Absent)
        readLog(report);
    if (report.state != JobReport::State::Running)
        return m_done(report);
    // Whoever resumes an overdue job wants it watched, so it gets its time again.
    if (report.age > m_run.patience().job && m_watchedEnough.hasExpired())
        return m_done(Tr::tr("Its job is overdue after %1, and was left to run. Resume the run to look again.")
                          .arg(label(report.age)));
    // The pause gathers a busy log into fewer calls.
    QTimer::singleShot(250ms, this, &JobWatcher::watch);
}

void JobWatcher::readLog(const JobReport &report)
{
    LogPiece piece = readLogPiece(report.log, report.state != JobReport::State::Running, m_stepNames);
    if (report.logOffset > m_offset)
        piece.text.prepend(Tr::tr("[%1 bytes cut; the whole log is in the job's folder on the host]")
                               .arg(report.logOffset - m_offset) +
                           '\n');
    m_offset = report.logOffset + piece.consumed;
    m_seen = report.logSize;
    if (piece.consumed > 0)
        m_run.journal.log(m_index, m_offset, piece.text);

    // The command after the install is no step back to preparing.
    if (piece.step &&
        (m_phase != Phase::Restarting || phaseOf(planned().steps.value(*piece.step).verb) != Phase::Preparing))
        m_phase = phaseOf(planned().steps.value(*piece.step).verb);
    if (piece.percent && m_run.plan().kind != RunKind::Download &&
        (m_phase == Phase::Installing || m_phase == Phase::Downloading))
        m_phase = piece.downloading ? Phase::Downloading : Phase::Installing;
    setPhase(m_phase);
    if (piece.step || piece.percent)
        m_run.progress(name(), piece.percent.value_or(-1), piece.status);
}

void JobWatcher::miss(const AccessError &error)
{
    if (!m_giveUp)
        m_giveUp = QDeadlineTimer(m_run.patience().outOfSight);
    if (m_giveUp->hasExpired())
        return m_done(
            Tr::tr(
                "It went out of sight during its job, which goes on without Saltlift. Resume the run to look again. %1")
                .arg(error.message));
    setPhase(Phase::OutOfSight);
    m_run.progress(name(), -1, error.message);
    QTimer::singleShot(2s, this, &JobWatcher::watch);
}

} // namespace saltlift
