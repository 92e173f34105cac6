#pragma once

#include "app/rollout/for_each.h"

#include <QDeadlineTimer>
#include <QHash>

#include <chrono>

namespace saltlift {

/// Lets hosts that start together share one look at their master, so that a wave costs it a few and not one a host.
class SharedQuestions
{
public:
    /// Calls `done` once an answer about `subject` is at most a moment old, starting `ask` if none is on its way.
    void fresh(const QString &subject, const std::function<void(Then)> &ask, Then done)
    {
        Question &question = m_questions[subject];
        if (!question.goodUntil.hasExpired())
            return done();
        question.waiting << std::move(done);
        if (question.waiting.size() > 1)
            return;
        ask([this, subject] {
            m_questions[subject].goodUntil = QDeadlineTimer(std::chrono::seconds(2));
            for (const Then &then : std::exchange(m_questions[subject].waiting, {}))
                then();
        });
    }

private:
    struct Question {
        QDeadlineTimer goodUntil;
        QList<Then> waiting;
    };
    QHash<QString, Question> m_questions;
};

} // namespace saltlift
