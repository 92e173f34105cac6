#include "app/rollout/host_job.h"

#include "app/host/scripts.h"
#include "app/rollout/job_watcher.h"
#include "app/rollout/prover.h"
#include "models/scheduler.h"
#include "models/tr.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace saltlift {

namespace {

constexpr int mostStarts = 3;
constexpr int logLinesInReason = 6;

// A maintainer script says why it fails just before the package manager says that it has, and much can follow that.
QStringList tellingLines(const QStringList &log)
{
    static const QRegularExpression scriptFailed(QStringLiteral(R"(^dpkg: error processing.*|.*scriptlet failed.*)"));
    const qsizetype tail = std::max<qsizetype>(0, log.size() - logLinesInReason);
    const qsizetype failure = log.indexOf(scriptFailed);
    const qsizetype from = std::max<qsizetype>(0, failure - 2);
    return (failure < 0 || from >= tail ? QStringList() : log.mid(from, std::min(failure + 2, tail) - from)) +
           log.mid(tail);
}

} // namespace

HostJob::HostJob(RunContext &run, int index, QObject *parent) : HostTask(run, index, parent) {}

void HostJob::begin()
{
    if (hostRun().jobId.isEmpty())
        look();
    else
        watch();
}

void HostJob::look()
{
    setPhase(Phase::Checking);
    // The operator may have left the host out at this very moment.
    if (hostRun().result)
        return deleteLater();
    (new LastLook(m_run, m_index, this, std::bind_front(&HostJob::decide, this)))->begin();
}

void HostJob::decide(const LastLook::Decision &decision)
{
    if (!m_run.journal.catchUp())
        return;
    const auto *refused = std::get_if<LastLook::Skip>(&decision);
    const QString reason = refused ? refused->reason
                           : !fitsInWindow(m_run.state(), m_index, QDateTime::currentDateTimeUtc())
                               ? outOfTime(m_run.state(), m_index)
                               : reasonToStop(m_run.state());
    if (reason.isEmpty() && std::holds_alternative<LastLook::Go>(decision))
        return start();
    unlessStarted([=, this] { reason.isEmpty() ? proveUntouched() : skip(reason); });
}

void HostJob::unlessStarted(const Then &proceed)
{
    if (hostRun().jobId.isEmpty())
        return proceed();
    // A start that was thought lost may have arrived late, and be the very reason that the host looks different.
    client().watchJob(planned().host, hostRun().jobId, 0, -1, [=, this](const HostReply<JobReport> &report) {
        if (report && report->state == JobReport::State::Absent)
            proceed();
        else
            watch();
    });
}

void HostJob::start()
{
    if (hostRun().jobId.isEmpty()) {
        const QString id = QStringLiteral("%1-%2")
                               .arg(m_run.state().id())
                               .arg(QRandomGenerator::global()->generate(), 8, 16, QChar('0'));
        if (!m_run.journal.record({Event{.kind = EventKind::JobPrepared, .host = name(), .text = id}},
                                  Store::Durability::PowerCut))
            return;
    }
    setPhase(Phase::Preparing);
    ++m_starts;
    const QByteArray script = jobScript(hostRun().jobId, planned(), m_run.plan().kind, m_run.patience().lock);
    client().startJob(planned().host, hostRun().jobId, script, m_run.leases.claim(),
                      [this](const HostReply<JobStart> &reply) {
                          const QString refusal = reply ? Leases::refusal(name(), reply->lease) : QString();
                          if (!refusal.isEmpty())
                              return unlessStarted([=, this] { skip(refusal); });
                          // Whatever the reply, only the job's folder can tell whether it started.
                          m_startProblem = reply ? reply->error : reply.error().message;
                          watch();
                      });
}

void HostJob::watch()
{
    const auto watched = [this](const Result<JobReport, QString> &report) {
        if (!report)
            settle({.outcome = Outcome::Unknown, .reason = report.error()});
        else if (report->state != JobReport::State::Absent)
            ended(*report);
        else if (m_starts < mostStarts)
            look();
        else
            settle({.outcome = Outcome::Failed,
                    .reason = Tr::tr("Its job would not start. %1").arg(m_startProblem),
                    .installed = planned().from});
    };
    (new JobWatcher(m_run, m_index, this, watched))->watch();
}

bool HostJob::changedNothing(const JobEnding &ending) const
{
    const Steps done = planned().steps.mid(0, ending.failedStep.value_or(-1) + 1);
    return ending.hostBusy || (!done.isEmpty() && std::ranges::all_of(done, [](const Step &step) {
               return step.verb == Verb::AwaitLock || step.verb == Verb::AwaitSaltJobs ||
                      step.verb == Verb::SuspendStates || step.verb == Verb::Backup;
           }));
}

QString HostJob::failureOf(const JobReport &report) const
{
    if (report.state == JobReport::State::Finished && report.ending.completed && !report.ending.failedStep)
        return {};
    // What the last step printed, without its heading.
    const QString whole = '\n' + m_run.journal.store().log(m_run.state().id(), name());
    const QStringList log = whole.section("\n== ", -1).section('\n', 1).split('\n', Qt::SkipEmptyParts);
    const QString summary =
        report.ending.failedStep
            ? Tr::tr("This step failed: %1")
                  .arg(describe(planned().steps.value(*report.ending.failedStep), planned().manager))
        : report.ending.hostBusy ? Tr::tr("Another Saltlift job held the host.")
        : report.rebootedSince   ? Tr::tr("Its job died with the host, which has booted again since.")
                                 : Tr::tr("Its job died before it had finished.");
    return (QStringList{summary} + tellingLines(log)).join('\n');
}

void HostJob::ended(const JobReport &report)
{
    const QString failure = failureOf(report);
    if (changedNothing(report.ending))
        return skip(failure);
    if (m_run.plan().kind == RunKind::Download)
        return failure.isEmpty() ? proveDownload()
                                 : settle({.outcome = Outcome::Failed, .reason = failure, .installed = planned().from});
    const Prover::Brief brief{{report.ending.keptStopped, report.ending.oldProcesses},
                              failure,
                              report.ending.reboots ? report.startBootId : QString(),
                              report.ending.suspendedStates};
    const auto proven = [this, leftovers = report.ending.leftovers](HostResult result) {
        result.leftovers = leftovers;
        settle(result);
    };
    (new Prover(m_run, m_index, brief, this, proven))->begin();
}

void HostJob::proveDownload()
{
    m_run.scanner.probe(name(),
                        {this, [this] {
                             const Facts *facts = record().facts();
                             if (!facts)
                                 return settle({.outcome = Outcome::Unknown, .reason = record().seen.error->message});
                             const bool cached = std::ranges::all_of(facts->packages, [&](const Package &package) {
                                 return package.cached.contains(planned().to);
                             });
                             settle({.outcome = cached ? Outcome::Downloaded : Outcome::Failed,
                                     .reason = (cached ? Tr::tr("%1 is on the host, ready to install.")
                                                       : Tr::tr("The archives of %1 are not on the host."))
                                                   .arg(planned().to.text()),
                                     .installed = facts->installed(),
                                     .findings = record().findings});
                         }});
}

void HostJob::proveUntouched()
{
    const auto proven = [this](HostResult result) {
        if (isSuccess(result.outcome) && !planned().onlyProves()) {
            result.outcome = Outcome::Current;
            result.reason = Tr::tr("It needed nothing when its turn came. %1").arg(result.reason);
        }
        settle(result);
    };
    (new Prover(m_run, m_index, {{planned().keptStopped}}, this, proven))->begin();
}

void HostJob::skip(const QString &reason)
{
    settle({.outcome = Outcome::Skipped,
            .reason = reason,
            .installed = record().facts() ? record().facts()->installed() : planned().from,
            .findings = record().findings});
}

void HostJob::settle(const HostResult &result)
{
    m_run.scanner.flush();
    m_run.journal.record({.kind = EventKind::Settled, .host = name(), .result = result});
    deleteLater();
}

} // namespace saltlift
