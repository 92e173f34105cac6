#include "app/async/condition.h"

namespace saltlift {

Condition::Wait::Wait(Condition &condition, std::optional<Instant> deadline)
    : m_condition(&condition), m_sleep(condition.m_clock, deadline)
{}

Condition::Wait::~Wait()
{
    leave();
}

void Condition::Wait::await_suspend(std::coroutine_handle<> task)
{
    m_position = m_condition->m_waiting.insert(m_condition->m_waiting.end(), this);
    m_sleep.await_suspend(task);
}

void Condition::Wait::leave()
{
    if (m_condition && m_position)
        m_condition->m_waiting.erase(*m_position);
    m_condition = nullptr;
}

Condition::~Condition()
{
    while (!m_waiting.empty())
        m_waiting.front()->leave();
}

void Condition::wakeAll()
{
    while (!m_waiting.empty()) {
        Wait *wait = m_waiting.front();
        wait->leave();
        wait->m_sleep.wakeAt(m_clock.instant());
    }
}

} // namespace saltlift
