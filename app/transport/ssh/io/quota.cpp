#include "app/transport/ssh/io/quota.h"

namespace saltlift::ssh {

Quota::Reservation::Reservation(Quota &quota, int amount, Place place) : m_quota(quota), m_amount(amount)
{
    const std::lock_guard lock(quota.m_mutex);
    m_place = quota.m_queue.insert(place == Place::First ? quota.m_queue.begin() : quota.m_queue.end(), this);
    quota.grantWhatFits();
}

Quota::Reservation::~Reservation()
{
    const std::lock_guard lock(m_quota.m_mutex);
    if (m_granted)
        m_quota.m_used -= m_amount;
    else
        m_quota.m_queue.erase(m_place);
    m_quota.grantWhatFits();
}

bool Quota::Reservation::isGranted() const
{
    const std::lock_guard lock(m_quota.m_mutex);
    return m_granted;
}

Task<> Quota::Reservation::granted() const
{
    const Reservation &reservation = *this;
    while (!reservation.isGranted())
        co_await Suspension();
}

void Quota::Reservation::forceGrant()
{
    const std::lock_guard lock(m_quota.m_mutex);
    if (!m_granted)
        m_quota.grant(*this);
}

void Quota::Reservation::release(int amount)
{
    const std::lock_guard lock(m_quota.m_mutex);
    m_amount -= amount;
    if (m_granted)
        m_quota.m_used -= amount;
    m_quota.grantWhatFits();
}

int Quota::limit() const
{
    const std::lock_guard lock(m_mutex);
    return m_limit;
}

void Quota::setLimit(int limit)
{
    const std::lock_guard lock(m_mutex);
    m_limit = limit;
    grantWhatFits();
}

int Quota::used() const
{
    const std::lock_guard lock(m_mutex);
    return m_used;
}

bool Quota::hasWaiters() const
{
    const std::lock_guard lock(m_mutex);
    return !m_queue.empty();
}

void Quota::grant(Reservation &reservation)
{
    m_queue.erase(reservation.m_place);
    m_used += reservation.m_amount;
    reservation.m_granted = true;
    reservation.m_waker.wake();
}

void Quota::grantWhatFits()
{
    while (!m_queue.empty() && (m_used == 0 || m_used + m_queue.front()->m_amount <= m_limit))
        grant(*m_queue.front());
}

} // namespace saltlift::ssh
