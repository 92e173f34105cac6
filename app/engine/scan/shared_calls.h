#pragma once

#include "app/async/task_group.h"

#include <functional>

namespace saltlift {

/// Lets hosts that start together share one call to their master, so that a wave needs a few calls, not one per host.
class SharedCalls
{
public:
    using Ask = std::function<Task<>(const QString &subject)>;

    SharedCalls(Clock &clock, Ask ask) : m_clock(clock), m_ask(std::move(ask)), m_asking(clock) {}

    /// Ends once an answer about the subject is at most a moment old.
    Task<> refresh(QString subject)
    {
        Question &question = m_questions.try_emplace(subject, m_clock).first->second;
        if (!m_clock.hasPassed(question.goodUntil))
            co_return;
        if (!std::exchange(question.open, true))
            m_asking.start(ask(subject, question));
        if (question.open)
            co_await question.answered.wait();
    }

    /// Waits for the questions that are open.
    Task<> join() { return m_asking.join(); }

private:
    struct Question {
        explicit Question(Clock &clock) : answered(clock) {}
        Condition answered;
        Instant goodUntil;
        bool open = false;
    };

    Task<> ask(QString subject, Question &question)
    {
        co_await m_ask(subject);
        question.open = false;
        question.goodUntil = m_clock.after(std::chrono::seconds(2));
        question.answered.wakeAll();
    }

    Clock &m_clock;
    Ask m_ask;
    std::map<QString, Question> m_questions;
    TaskGroup m_asking;
};

} // namespace saltlift
