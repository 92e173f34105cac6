#pragma once

#include "app/engine/engine.h"
#include "tests/simulator/network.h"

#include <QTemporaryDir>

namespace saltlift::simulator {

/// The real engine and store, in a process that can die and be started again.
class SimulatedDesktop
{
public:
    SimulatedDesktop(Clock &clock, Dice &dice, Network &network, Promises &promises, Hosts inventory);

    Engine &engine() { return *m_engine; }
    /// Woken by a run's events, and when it closes.
    Condition &changed() { return m_changed; }
    /// Ends all that the engine does, as a kill would, and starts a new one on the same folder.
    void restart();
    bool storesThePassword() const;

private:
    Clock &m_clock;
    Dice &m_dice;
    Network &m_network;
    Promises &m_promises;
    Hosts m_inventory;
    QTemporaryDir m_folder;
    Condition m_changed;
    std::unique_ptr<Store> m_store;
    std::unique_ptr<Engine> m_engine;
};

/// Lets a task wait for one of the engine's callbacks.
template <typename T>
class EngineReply
{
public:
    explicit EngineReply(Clock &clock) : m_came(clock) {}

    Engine::Done<T> callback()
    {
        return [this](Result<T> result) {
            m_result = std::move(result);
            m_came.wakeAll();
        };
    }

    Task<Result<T>> take()
    {
        co_await m_came.wait();
        co_return *std::exchange(m_result, std::nullopt);
    }

private:
    Condition m_came;
    std::optional<Result<T>> m_result;
};

} // namespace saltlift::simulator
