#include "app/desktop/changes/window_operator.h"

#include "models/views/changes/plan_rows.h"

namespace saltlift {

class WindowOperator::InEngine : public Operator
{
public:
    struct Shown {
        int serial;
        Proposal proposal;
        TextRows rows;
    };
    explicit InEngine(int serial) : m_serial(serial) {}

    std::function<void(Shown)> show;

    void review(const Proposal &proposal, std::function<void(Answer)> answer) override
    {
        m_answer = std::move(answer);
        // Building the rows of a large plan would stall the window's thread, so it is done here.
        if (const auto early = std::exchange(m_earlyAnswer, {}))
            take(early->first, early->second);
        else
            show({m_serial, proposal, proposal.plan && !proposal.refusal ? planRows(*proposal.plan) : TextRows()});
    }

    void take(int serial, const Answer &answer)
    {
        if (m_answer) {
            m_serial = serial;
            std::exchange(m_answer, {})(answer);
        } else if (!std::holds_alternative<answers::Proceed>(answer)) {
            m_earlyAnswer = {serial, answer};
        }
    }

private:
    int m_serial;
    std::function<void(Answer)> m_answer;
    /// An answer that came while the engine was busy. It is never Proceed, because the next plan has not been shown.
    std::optional<std::pair<int, Answer>> m_earlyAnswer;
};

WindowOperator::WindowOperator(Backend &backend, RunController &runs) : QObject(&runs), m_backend(backend), m_runs(runs)
{}

void WindowOperator::request(int serial, const ChangeRequest &request, bool mayAskHosts)
{
    if (m_inEngine)
        send(serial, answers::Revise{request, mayAskHosts});
    else
        begin([request](Services &) { return request; }, serial);
}

void WindowOperator::begin(const std::function<ChangeRequest(Services &)> &request, int serial)
{
    m_inEngine = std::make_shared<InEngine>(serial);
    m_backend.ask<InEngine::Shown>(
        this, [inEngine = m_inEngine](Services &, const auto &reply) { inEngine->show = reply; },
        [this](const InEngine::Shown &shown) { show(shown.serial, shown.proposal, shown.rows); });
    m_backend.ask<Result<QString>>(
        this,
        [inEngine = m_inEngine, request](Services &services, const auto &reply) {
            services.engine.carryOut(request(services), inEngine, reply);
        },
        [this](const Result<QString> &run) {
            stopStarting();
            if (run)
                emit started();
            deleteLater();
        });
}

void WindowOperator::proceed(answers::Proceed how)
{
    if (m_proceeding)
        return;
    m_proceeding = how;
    m_runs.setStarting(m_plan, true);
    send(m_serial, how);
}

void WindowOperator::proceedAndLeave()
{
    m_leavesIfRefused = true;
    proceed();
}

void WindowOperator::leave()
{
    if (m_inEngine)
        send(m_serial, answers::Leave{});
    else
        deleteLater();
}

void WindowOperator::send(int serial, const Answer &answer)
{
    m_backend.post([inEngine = m_inEngine, serial, answer](Services &) { inEngine->take(serial, answer); });
}

void WindowOperator::stopStarting()
{
    if (std::exchange(m_proceeding, {}))
        m_runs.setStarting(m_plan, false);
}

void WindowOperator::show(int serial, const Proposal &proposal, const TextRows &rows)
{
    answers::Proceed again = m_proceeding.value_or(answers::Proceed());
    stopStarting();
    m_serial = serial;
    if (!proposal.refusal) {
        m_plan = proposal.plan ? *proposal.plan : Plan();
        emit proposed(serial, proposal, rows);
        return;
    }
    emit refused(proposal.refusal->message);
    again.takeOver = true;
    m_runs.offerTakeOver(*proposal.refusal, [self = QPointer(this), again](bool accepted) {
        if (self && accepted)
            self->proceed(again);
        else if (self && self->m_leavesIfRefused)
            self->leave();
    });
}

} // namespace saltlift
