#pragma once

#include "app/engine/scan/scanner.h"

namespace saltlift {

/// Asks minions whether the highstate that their job suspended is enabled again. The job enables it, but a minion that
/// was starting just then keeps the old value, and is told once more. Hosts that ask at the same time share one call.
class HighstateCheck
{
public:
    HighstateCheck(Environment &environment, const Fleet &fleet)
        : m_environment(environment), m_fleet(fleet), m_asking(environment.clock)
    {}

    /// Gives nothing if the minion did not answer.
    Task<std::optional<bool>> isStillDisabled(QString name);

private:
    struct Round {
        explicit Round(Clock &clock) : ended(clock) {}
        QStringList names;
        QHash<QString, bool> disabled;
        Condition ended;
    };

    Task<> askAll(std::shared_ptr<Round> round);
    Task<> askMaster(QString master, Round &round);

    Environment &m_environment;
    const Fleet &m_fleet;
    std::shared_ptr<Round> m_gathering;
    TaskGroup m_asking;
};

} // namespace saltlift
