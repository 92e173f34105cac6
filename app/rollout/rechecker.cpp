#include "app/rollout/rechecker.h"

#include "app/rollout/prover.h"
#include "models/tr.h"
#include "models/wave_gate.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// A probe shows an agent that has died. Only a question shows one that has gone deaf, and that costs the master a job.
constexpr auto betweenProbes = 3s;
constexpr auto betweenProofs = 90s;
// So that watching a large fleet stays a small part of the work.
constexpr auto pauseForEachHost = 100ms;

} // namespace

Rechecker::Rechecker(const RunContext &run, QObject *parent)
    : QObject(parent), m_answers(run.scanner, run.patience().answer, this),
      m_run{run.transport, run.journal, run.scanner, run.leases, m_answers, run.states, run.progress},
      m_nextProof(betweenProofs)
{}

void Rechecker::startWatching()
{
    m_watching = m_run.plan().isRollout();
    watch();
}

void Rechecker::watch()
{
    if (!m_watching)
        return;
    const RunState &state = m_run.state();
    const QList<int> hosts = hostsToWatch(state);
    const auto pause = pauseForEachHost * hosts.size();
    // During a wave its own hosts are asked, and a master's restart would silence the others.
    if (!state.active().empty())
        m_nextProof = QDeadlineTimer(betweenProofs + pause);
    if (m_nextProof.hasExpired())
        prove(hosts, [] {});
    forEachAtMost(manyAtOnce, hosts, std::bind_front(&Rechecker::glance, this),
                  [=, this] { QTimer::singleShot(betweenProbes + pause, this, &Rechecker::watch); });
}

void Rechecker::glance(int host, const Then &done)
{
    if (m_proving.contains(host))
        return done();
    const QString name = m_run.plan().hosts.at(host).host.name;
    m_run.scanner.probeBriefly(name, {this, [=, this] {
                                          const Facts *facts = m_run.fleet().at(name).facts();
                                          if (m_watching && isSuccess(m_run.state().hosts().at(host).result->outcome) &&
                                              !(facts && isAsProven(*facts, daemonsOf(host))))
                                              proveOne(host, [] {});
                                          done();
                                      }});
}

Daemons Rechecker::daemonsOf(int host) const
{
    const HostResult &result = *m_run.state().hosts().at(host).result;
    return {.keptStopped = result.keptStopped, .provenProcesses = m_processes.value(host, result.processes)};
}

void Rechecker::prove(const QList<int> &hosts, const Then &done)
{
    m_nextProof = QDeadlineTimer(betweenProofs + pauseForEachHost * hosts.size());
    forEach(hosts, std::bind_front(&Rechecker::proveOne, this), done);
}

void Rechecker::proveOne(int host, const Then &done)
{
    m_proving[host] << done;
    if (m_proving.value(host).size() > 1)
        return;
    m_answers.expect(m_proving.size());
    const Prover::Brief brief{.daemons = daemonsOf(host), .again = true};
    (new Prover(m_run, host, brief, this, std::bind_front(&Rechecker::take, this, host)))->begin();
}

void Rechecker::take(int host, HostResult result)
{
    const HostResult before = *m_run.state().hosts().at(host).result;
    if (isSuccess(result.outcome))
        m_processes.insert(host, result.processes);
    if (!isSuccess(result.outcome) || !isSuccess(before.outcome)) {
        if (isSuccess(before.outcome))
            result.reason = Tr::tr("After it had been proven: %1").arg(result.reason);
        result.leftovers = before.leftovers;
        m_run.scanner.flush();
        m_run.journal.record(
            {.kind = EventKind::Settled, .host = m_run.plan().hosts.at(host).host.name, .result = result});
    }
    const QList<Then> waiting = m_proving.take(host);
    m_answers.expect(m_proving.size());
    for (const Then &then : waiting)
        then();
}

} // namespace saltlift
