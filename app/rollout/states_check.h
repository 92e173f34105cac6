#pragma once

#include "app/rollout/scanner.h"

namespace saltlift {

/// Asks minions whose highstate a job had suspended whether it is enabled again. The job has written that, but a minion
/// that was starting just then keeps the old value, and is told once more. Hosts that come together share a question.
class StatesCheck : public QObject
{
public:
    StatesCheck(Scanner &scanner, QObject *parent) : QObject(parent), m_scanner(scanner) {}

    /// Gives whether highstate is still disabled, or nothing if the minion did not say.
    void check(const QString &name, const Callback<std::optional<bool>> &done);

private:
    struct Waiter {
        QString name;
        Callback<std::optional<bool>> done;
        int tries = 0;
        std::optional<bool> suspended;
    };
    using Waiters = std::shared_ptr<QList<Waiter>>;

    void enqueue(const Waiter &waiter);
    void ask();
    void askMaster(const QString &master, const Waiters &waiters, const Then &done);

    Scanner &m_scanner;
    QList<Waiter> m_waiting;
};

} // namespace saltlift
