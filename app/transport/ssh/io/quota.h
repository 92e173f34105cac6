#pragma once

#include "app/transport/ssh/io/io_loop.h"

#include <list>

namespace saltlift::ssh {

/// A counting semaphore for fibers of any thread. Fibers get their shares in the order in which they ask.
class Quota
{
public:
    enum class Place { Last, First };

    /// Waits in the queue for a share of the quota, and then holds that share until it is destroyed.
    class Reservation
    {
    public:
        explicit Reservation(Quota &quota, int amount = 1, Place place = Place::Last);
        Reservation(const Reservation &) = delete;
        ~Reservation();

        bool isGranted() const;
        Task<> granted() const;
        /// Takes the share now, even beyond the limit.
        void forceGrant();
        void release(int amount);

    private:
        friend Quota;
        Quota &m_quota;
        int m_amount;
        bool m_granted = false;
        std::list<Reservation *>::iterator m_place;
        Waker m_waker;
    };

    explicit Quota(int limit) : m_limit(limit) {}

    int limit() const;
    void setLimit(int limit);
    int used() const;
    bool hasWaiters() const;

private:
    void grant(Reservation &reservation);
    void grantWhatFits();

    mutable std::mutex m_mutex;
    std::list<Reservation *> m_queue;
    int m_limit;
    int m_used = 0;
};

} // namespace saltlift::ssh
