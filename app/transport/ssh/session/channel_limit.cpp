#include "app/transport/ssh/session/channel_limit.h"

#include <algorithm>

namespace saltlift::ssh {

void ChannelLimit::noteAnswer(const Request &request)
{
    m_closesHandled = std::max(m_closesHandled, request.closes);
}

bool ChannelLimit::noteRefusal(const Request &request)
{
    noteAnswer(request);
    if (!request.settled)
        return true;
    if (request.limit == 1)
        return false;
    m_quota.setLimit(std::min(request.limit - 1, m_quota.limit()));
    return true;
}

} // namespace saltlift::ssh
