#pragma once

#include "app/rollout/scanner.h"

#include <QDeadlineTimer>

namespace saltlift {

/// Gathers the hosts that wait for their last proof, so that a master gets one question for all of them.
class AnswerQueue : public QObject
{
    Q_OBJECT

public:
    AnswerQueue(Scanner &scanner, Seconds patience, QObject *parent);

    /// Calls `done` once the host has answered, or cannot be expected to any more. Its record then has the Hearing.
    void await(const QString &name, const Callback<> &done);
    /// The host will wait here in a few seconds. If it is among its wave's last, it is asked meanwhile.
    void foresee(const QString &name);
    /// It will not come after all.
    void forget(const QString &name);
    /// How many hosts to gather for a question. With more about to start, nobody is asked early.
    void expect(qsizetype hosts, bool moreToStart = false);

signals:
    void answered(const QStringList &names);

private:
    struct Waiter {
        Then done;
        std::optional<QDeadlineTimer> deadline; ///< Runs from the first question.
    };
    enum class Early { NotAsked, Asked, Answered };

    void gather();
    void askEarlyIfComplete();
    void takeEarly(const QStringList &names);
    QStringList mastersOf(const QStringList &names) const;
    void askIfComplete();
    void ask();
    void settle(const QStringList &names);

    Scanner &m_scanner;
    Seconds m_patience;
    QMap<QString, Waiter> m_waiters;
    QHash<QString, Early> m_foreseen;
    QTimer m_timer;
    QDeadlineTimer m_gathering;
    qsizetype m_expected = 0;
    bool m_moreToStart = false;
    bool m_asking = false;
    bool m_retrying = false;
};

} // namespace saltlift
