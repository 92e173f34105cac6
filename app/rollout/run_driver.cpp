#include "app/rollout/run_driver.h"

#include "app/rollout/finisher.h"
#include "app/rollout/host_job.h"
#include "app/rollout/module_sync.h"
#include "app/rollout/rechecker.h"
#include "app/rollout/wave_hook.h"
#include "models/labels.h"
#include "models/scheduler.h"
#include "models/wave_gate.h"

using namespace std::chrono_literals;

namespace saltlift {

RunDriver::RunDriver(Transport &transport, Store &store, const Run &run, const Fleet &fleet, Leases *leases,
                     std::unique_ptr<QLockFile> lock, QObject *parent)
    : QObject(parent), m_lock(std::move(lock)), m_journal(store, run, this), m_scanner(transport, fleet, this),
      m_answers(m_scanner, run.plan.options.patience.answer, this), m_states(m_scanner, this),
      m_run{
          transport, m_journal, m_scanner, *leases, m_answers, m_states, std::bind_front(&RunDriver::progressed, this)},
      m_tasks(std::make_unique<QObject>()), m_sync(new ModuleSync(m_run, m_tasks.get())),
      m_rechecker(new Rechecker(m_run, m_tasks.get())), m_soon(this), m_poll(this)
{
    leases->setParent(this);
    connect(&m_answers, &AnswerQueue::answered, m_sync, &ModuleSync::add);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &RunDriver::tick);
    connect(&m_journal, &Journal::appended, this, [this] { m_soon.start(0); });
    // Other processes append approvals and stops, and the clock opens and closes the window.
    connect(&m_poll, &QTimer::timeout, this, &RunDriver::tick);
    connect(&m_journal, &Journal::broke, this, [this](const QString &problem) {
        close(tr("%1 No further host starts. Jobs under way finish on their hosts; resume the run once it can be "
                 "recorded.")
                  .arg(problem));
    });
    connect(leases, &Leases::lost, this, [this](const QString &reason) {
        if (m_run.state().haltReason().isEmpty())
            m_journal.record({.kind = EventKind::Halted, .text = reason});
    });
}

RunDriver::~RunDriver() = default;

void RunDriver::begin()
{
    // Who reports to whom must be known before any host is judged; a resumed run starts out knowing nothing.
    QStringList unseen;
    for (const HostRecord &record : m_scanner.fleet().records()) {
        const int index = m_run.state().indexOf(record.host.name);
        const bool outOfReach = index >= 0 && m_run.plan().hosts.at(index).manager == PackageManager::None;
        if (!record.facts() && !outOfReach && !m_run.plan().waves.isEmpty())
            unseen << record.host.name;
    }
    m_scanner.survey(unseen, {this, [this] {
                                  for (const int index : std::set<int>(m_run.state().active()))
                                      (new HostJob(m_run, index, m_tasks.get()))->begin();
                                  m_ready = true;
                                  m_poll.start(500ms);
                                  m_soon.start(0);
                                  m_rechecker->startWatching();
                              }});
}

void RunDriver::tick()
{
    if (m_closed || !m_journal.catchUp() || !m_ready)
        return;
    const Moves moves = nextMoves(m_run.state(), QDateTime::currentDateTimeUtc());
    if (!moves.events.isEmpty() && !m_journal.record(moves.events))
        return;
    for (const int index : moves.start)
        (new HostJob(m_run, index, m_tasks.get()))->begin();
    expectAnswers(moves.heldByBudget);
    if (moves.recheck)
        return recheck(*moves.recheck);
    if (moves.openWave && m_run.plan().waves.at(*moves.openWave).stage != Stage::Minions && m_sync->isBusy())
        return; // Its hosts may be the very masters that are syncing.
    if (moves.openWave || moves.closeWave)
        passWave(moves.openWave ? *moves.openWave : *moves.closeWave, moves.openWave.has_value());
    else if (moves.finish)
        finish();
}

// While the budget holds starts back, waiting for the slowest host would leave most places empty.
void RunDriver::expectAnswers(bool heldByBudget)
{
    const RunState &state = m_run.state();
    const auto active = static_cast<qsizetype>(state.active().size());
    const int wave = state.currentWave();
    const bool moreToStart = wave < state.waves().size() && !state.waves().at(wave).waiting.empty();
    m_answers.expect(heldByBudget ? (active + 1) / 2 : active, moreToStart && !heldByBudget);
}

void RunDriver::recheck(int wave)
{
    if (std::exchange(m_rechecking, true))
        return;
    m_rechecker->prove(hostsBefore(m_run.state(), wave), [=, this] {
        m_rechecking = false;
        m_journal.record({.kind = EventKind::Rechecked, .wave = wave});
    });
}

void RunDriver::passWave(int wave, bool opening)
{
    m_ready = false;
    const Hooks &hooks = m_run.plan().options.hooks;
    runWaveHook(opening ? hooks.beforeWave : hooks.afterWave, m_run.state(), wave, m_tasks.get(),
                [=, this](const QString &problem) {
                    Events events;
                    if (problem.isEmpty() || !opening)
                        events << Event{.kind = opening ? EventKind::WaveOpened : EventKind::WaveClosed, .wave = wave};
                    if (!problem.isEmpty()) {
                        const QString text = opening ? tr("The command before \"%1\" failed. %2")
                                                     : tr("The command after \"%1\" failed. %2");
                        events << Event{.kind = EventKind::Halted,
                                        .text = text.arg(waveLabel(m_run.plan(), wave), problem)};
                    }
                    m_ready = true;
                    m_journal.record(events);
                });
}

void RunDriver::finish()
{
    m_ready = false;
    m_rechecker->stopWatching();
    const auto finished = [this] {
        m_run.leases.release([this] {
            m_scanner.flush();
            if (m_journal.record({Event{.kind = EventKind::Finished}}, Store::Durability::PowerCut))
                close({});
        });
    };
    // Syncing comes first, since putting minimum_auth_version back restarts the masters.
    m_sync->finish([=, this] { (new Finisher(m_run, *m_rechecker, m_tasks.get(), finished))->begin(); });
}

void RunDriver::close(const QString &problem)
{
    if (std::exchange(m_closed, true))
        return;
    m_lock.reset();
    emit closed(problem);
}

} // namespace saltlift
