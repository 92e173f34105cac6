#pragma once

#include "app/cli/console/run_console.h"
#include "models/change/workflow.h"

namespace saltlift::cli {

/// Decides on a change at the terminal, or by the command's flags.
class ConsoleOperator : public Operator
{
public:
    ConsoleOperator(Session &session, RunConsole &console, ChangeRequest request)
        : m_session(session), m_console(console), m_request(std::move(request))
    {}

    void review(const Proposal &proposal, std::function<void(Answer)> answer) override;

private:
    Answer decide(const Proposal &proposal);
    Answer askForNewEnd(const Error &error);
    Answer askToStart(const Plan &plan);

    Session &m_session;
    RunConsole &m_console;
    ChangeRequest m_request;
    int m_rehearsals = 0;
};

} // namespace saltlift::cli
