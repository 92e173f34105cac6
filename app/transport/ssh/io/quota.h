#pragma once

#include "app/transport/ssh/io/io_loop.h"

#include <list>

namespace saltlift::ssh {

/// So much of something, shared among fibers of any thread in the order that they ask.
class Quota
{
public:
    enum class Place { Last, First };

    /// A place in the queue, and then a share, until destroyed.
    class LeaseRequest
    {
    public:
        explicit LeaseRequest(Quota &quota, int amount = 1, Place place = Place::Last);
        LeaseRequest(const LeaseRequest &) = delete;
        ~LeaseRequest();

        bool isGranted() const;
        Task<> granted() const;
        /// Takes the share now, even beyond the limit.
        void overdraw();
        void giveBack(int amount);

    private:
        friend Quota;
        Quota &m_quota;
        int m_amount;
        bool m_granted = false;
        std::list<LeaseRequest *>::iterator m_place;
        Waker m_waker;
    };

    explicit Quota(int limit) : m_limit(limit) {}

    int limit() const;
    void setLimit(int limit);
    int used() const;
    bool isShort() const;

private:
    void grant(LeaseRequest &claim);
    void grantWhatFits();

    mutable std::mutex m_mutex;
    std::list<LeaseRequest *> m_queue;
    int m_limit;
    int m_used = 0;
};

} // namespace saltlift::ssh
