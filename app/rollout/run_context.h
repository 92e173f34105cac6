#pragma once

#include "app/rollout/answer_queue.h"
#include "app/rollout/journal.h"
#include "app/rollout/leases.h"
#include "app/rollout/states_check.h"

namespace saltlift {

/// What the parts of one run share. The driver owns all of it, and outlives them.
struct RunContext {
    Transport &transport;
    Journal &journal;
    Scanner &scanner;
    Leases &leases;
    AnswerQueue &answers;
    StatesCheck &states;
    std::function<void(const QString &host, int percent, const QString &text)> progress;

    const RunState &state() const { return journal.state(); }
    const Plan &plan() const { return state().plan(); }
    const Patience &patience() const { return plan().options.patience; }
    const Fleet &fleet() const { return scanner.fleet(); }
};

/// A part of a run that is about one host.
class HostTask : public QObject
{
protected:
    HostTask(RunContext &run, int index, QObject *parent) : QObject(parent), m_run(run), m_index(index) {}

    const PlannedHost &planned() const { return m_run.plan().hosts.at(m_index); }
    const HostRun &hostRun() const { return m_run.state().hosts().at(m_index); }
    const QString &name() const { return planned().host.name; }
    const HostRecord &record() const { return m_run.fleet().at(name()); }
    HostClient client() { return {m_run.transport, this}; }
    MasterClient masterClient() { return {m_run.transport, this}; }
    void setPhase(Phase phase) { m_run.journal.setPhase(m_index, phase); }

    RunContext &m_run;
    const int m_index;
};

} // namespace saltlift
