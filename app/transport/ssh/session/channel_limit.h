#pragma once

#include "app/transport/ssh/io/quota.h"

#include <cstdint>

namespace saltlift::ssh {

/// How many channels a server allows at once, learnt from its refusals.
///
/// sshd frees closed channels only after it has handled all the packets of one read, so it can refuse a channel for
/// one that was closed just before. A refusal therefore counts only if the server had answered since the last close.
class ChannelLimit
{
public:
    /// What was known when a channel was asked for.
    struct Request {
        int limit = 0;
        std::uint64_t closes = 0;
        bool settled = false;
    };

    Quota &quota() { return m_quota; }

    Request request() const { return {m_quota.limit(), m_closes, m_closes == m_closesHandled}; }
    void noteAnswer(const Request &request);
    /// Whether asking again can help.
    bool noteRefusal(const Request &request);
    void noteClose() { ++m_closes; }

private:
    /// sshd's MaxSessions is 10 by default, and counts a closed channel until its process has ended.
    static constexpr int mostChannels = 8;

    Quota m_quota{mostChannels};
    std::uint64_t m_closes = 0;
    std::uint64_t m_closesHandled = 0;
};

} // namespace saltlift::ssh
