#include "app/engine/run/run_driver.h"

#include "app/engine/job/host_turns.h"
#include "app/engine/run/concurrent_repair.h"
#include "app/engine/run/rollout_end.h"
#include "app/engine/run/wave_hook.h"
#include "models/run/job/guards.h"
#include "models/run/labels.h"
#include "models/run/schedule/scheduler.h"
#include "models/run/schedule/wave_gate.h"

using namespace std::chrono_literals;

namespace saltlift {

RunDriver::RunDriver(Scanner &scanner, const Run &run, Leases &leases)
    : m_environment(scanner.environment()), m_journal(m_environment.store, m_environment.clock, run),
      m_scanner(scanner), m_pings(m_scanner, m_environment.clock, run.plan.options.timeouts.answer),
      m_highstate(m_environment, m_scanner.fleet()),
      m_compiles(m_environment.hosts, m_environment.clock, m_journal.state()),
      m_delivery(m_environment.routes, m_environment.clock),
      m_run{m_journal,
            m_scanner,
            leases,
            m_highstate,
            m_compiles,
            m_delivery,
            [this](const QString &host, int percent, const Message &text) {
                emit progressed(host, percent, text.text());
            }},
      m_sync(m_run), m_rechecker(m_run)
{
    // Only a repair fixes grains, and asking for them costs the master a job.
    m_scanner.setAsksForGrains(run.plan.kind == RunKind::Repair);
    connect(&m_pings, &PingQueue::answered, this, [this](const QStringList &names) { m_sync.add(names); });
    connect(&leases, &Leases::lost, this, [this](const Message &reason) {
        if (m_run.state().haltReason().isEmpty())
            m_journal.record(events::Halted{.reason = reason});
    });
}

Task<Message> RunDriver::drive()
{
    TaskGroup work(m_run.clock);
    work.start(runToEnd());
    while (!m_run.state().isFinished() && m_journal.problem().isEmpty())
        co_await m_journal.changed().wait();
    if (m_run.state().isFinished())
        co_return QString();
    co_return MESSAGE(
        "with-no-further-starts",
        "%1 No further host starts. Running jobs finish on their hosts; resume the run once it can be recorded.")
        .arg(m_journal.problem());
}

Task<> RunDriver::runToEnd()
{
    // Each host's masters must be known before any host is judged, and a resumed run may not know them yet.
    co_await m_scanner.probeWithMasters(unseenHosts());
    co_await runWaves();
    // Syncing comes first, since putting minimum_auth_version back restarts the masters.
    co_await m_sync.finish();
    if (m_run.plan().traits().isRollout)
        co_await finishRollout(m_run, m_rechecker);
    co_await m_delivery.stopServing(m_run.plan());
    const auto turn = co_await takeRepairLock(m_run.store, m_run.clock, m_run.state().id());
    co_await m_run.leases.release();
    m_scanner.flush();
    m_journal.record(events::Finished{.hosts = activeGuards(m_run.state(), m_run.fleet())},
                     Store::Durability::PowerCut);
}

QStringList RunDriver::unseenHosts() const
{
    QStringList unseen;
    for (const HostRecord &record : m_scanner.fleet().records()) {
        const int index = m_run.state().indexOf(record.host.name);
        const bool outOfReach = index >= 0 && m_run.plan().hosts.at(index).manager == PackageManager::None;
        if (!record.facts() && !outOfReach && !m_run.plan().waves.isEmpty())
            unseen << record.host.name;
    }
    return unseen;
}

Task<> RunDriver::runWaves()
{
    TaskGroup tasks(m_run.clock);
    TaskGroup rechecks(m_run.clock);
    for (const int index : std::set<int>(m_run.state().active()))
        tasks.start(runHost(m_run, m_pings, m_run.host(index)));
    if (m_run.plan().traits().isRollout)
        tasks.start(m_rechecker.watch());
    for (;;) {
        co_await m_journal.catchUp();
        const qsizetype eventsBefore = m_journal.count();
        const NextActions actions = nextActions(m_run.state(), m_run.clock.now(), m_compiles.wanted());
        if (actions.finish)
            co_return;
        co_await m_journal.record(actions.events);
        for (const int index : actions.start)
            tasks.start(runHost(m_run, m_pings, m_run.host(index)));
        expectAnswers(actions.heldByBudget);
        if (actions.recheck && rechecks.isEmpty())
            rechecks.start(recheck(*actions.recheck));
        // A wave's hosts may be the very masters that are syncing.
        if (actions.openWave && (m_run.plan().waves.at(*actions.openWave).stage == Stage::Minions || !m_sync.isBusy()))
            co_await openOrCloseWave(*actions.openWave, true);
        if (actions.closeWave)
            co_await openOrCloseWave(*actions.closeWave, false);
        // Other processes append approvals and stops, and the clock opens and closes the maintenance window.
        const Instant next = m_run.clock.after(m_journal.count() == eventsBefore ? 500ms : 0ms);
        co_await m_journal.changed().wait(next);
    }
}

// While the failure budget delays new starts, waiting for the slowest host would leave few hosts in progress.
void RunDriver::expectAnswers(bool heldByBudget)
{
    const RunState &state = m_run.state();
    const auto active = static_cast<qsizetype>(state.active().size());
    const int wave = state.currentWave();
    const bool moreToStart = wave < state.waves().size() && !state.waves().at(wave).waiting.empty();
    m_pings.expect(heldByBudget ? (active + 1) / 2 : active, moreToStart && !heldByBudget);
}

Task<> RunDriver::recheck(int wave)
{
    co_await m_rechecker.proveAll(hostsBefore(m_run.state(), wave));
    // If the run is stopping, the guards keep watching, since the new version may still fail later.
    if (reasonToStop(m_run.state()).isEmpty())
        co_await m_rechecker.confirmGuards(hostsBefore(m_run.state(), wave));
    const QStringList withErrors = co_await findHostsWithErrors(wave);
    m_journal.record(events::Rechecked{.wave = wave, .hosts = withErrors});
}

// Whoever approves a wave should know which of its hosts have errors now.
Task<QStringList> RunDriver::findHostsWithErrors(int wave)
{
    QStringList names;
    const WaveRun &next = m_run.state().waves().at(wave);
    if (!m_run.plan().options.approveWaves || next.approved)
        co_return names;
    for (const int index : next.waiting)
        names << m_run.host(index).name();
    co_await m_scanner.scan(names, false);
    names.removeIf([this](const QString &name) { return !m_run.fleet().at(name).has(Severity::Error); });
    co_return names;
}

Task<> RunDriver::openOrCloseWave(int wave, bool opening)
{
    const Hooks &hooks = m_run.plan().options.hooks;
    const QString command = opening ? hooks.beforeWave : hooks.afterWave;
    const Message problem = co_await runWaveHook(command, m_run.state(), wave, m_run.clock);
    const Message text = opening ? MESSAGE("before-wave-failed", "The command before \"%1\" failed. %2")
                                 : MESSAGE("after-wave-failed", "The command after \"%1\" failed. %2");
    const Message failure = problem.isEmpty() ? QString() : text.arg(nameOfWave(m_run.plan(), wave), problem);
    Events events;
    if (!opening)
        events << events::WaveClosed{wave, failure};
    else if (problem.isEmpty())
        events << events::WaveOpened{wave};
    if (!problem.isEmpty())
        events << events::Halted{.reason = failure};
    m_journal.record(events);
}

} // namespace saltlift
