#pragma once

#include "app/rollout/scanner.h"

#include <QDeadlineTimer>

namespace saltlift {

/// Gathers the hosts that wait for their last proof, so that a master gets one question for all of them.
class AnswerQueue : public QObject
{
public:
    AnswerQueue(Scanner &scanner, Seconds patience, QObject *parent);

    /// Calls `done` once the host has answered, or cannot be expected to any more. Its record then has the Hearing.
    void await(const QString &name, const Then &done);
    /// How many hosts are under way in all. Once that many wait here, there is no point in gathering more.
    void expect(qsizetype hosts);

private:
    struct Waiter {
        Then done;
        std::optional<QDeadlineTimer> deadline; ///< Runs from the first question.
    };
    void gather();
    void askIfComplete();
    void ask();
    void settle(const QStringList &names);

    Scanner &m_scanner;
    Seconds m_patience;
    QMap<QString, Waiter> m_waiters;
    QTimer m_timer;
    QDeadlineTimer m_gathering;
    qsizetype m_expected = 0;
    bool m_asking = false;
    bool m_retrying = false;
};

} // namespace saltlift
