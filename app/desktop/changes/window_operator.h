#pragma once

#include "app/desktop/changes/run_controller.h"

namespace saltlift {

/// Represents the operator in one change's workflow. It passes each proposal to the window's thread, and the answer
/// back. It deletes itself when the workflow ends.
class WindowOperator : public QObject
{
    Q_OBJECT

public:
    WindowOperator(Backend &backend, RunController &runs);

    /// Begins the workflow with a request that is made in the engine's thread.
    void begin(const std::function<ChangeRequest(Services &)> &request, int serial = 0);
    /// Begins the workflow, or revises it. `serial` comes back with the proposal that answers this request.
    void request(int serial, const ChangeRequest &request, bool mayAskHosts);
    /// Agrees to the plan that was last proposed. If another run holds the hosts, this offers to take them over.
    void proceed(answers::Proceed how = {});
    /// Like proceed(), but the workflow ends if the run is refused.
    void proceedAndLeave();
    void leave();

signals:
    void proposed(int serial, const saltlift::Proposal &proposal, const saltlift::TextRows &rows);
    void refused(const QString &why);
    void started();

private:
    class InEngine;
    void send(int serial, const Answer &answer);
    void show(int serial, const Proposal &proposal, const TextRows &rows);
    void stopStarting();

    Backend &m_backend;
    RunController &m_runs;
    std::shared_ptr<InEngine> m_inEngine; ///< Only the engine's thread may call it.
    Plan m_plan;                          ///< The plan that was last proposed.
    int m_serial = 0;
    std::optional<answers::Proceed> m_proceeding;
    bool m_leavesIfRefused = false;
};

} // namespace saltlift
