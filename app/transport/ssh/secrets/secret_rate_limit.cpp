#include "app/transport/ssh/secrets/secret_rate_limit.h"

namespace saltlift::ssh {

SecretRateLimit::Admission SecretRateLimit::admits(const QString &place) const
{
    if (m_acceptedBy.contains(place))
        return Admission::Now;
    if (m_refusedBy.contains(place) || isBlocked())
        return Admission::Never;
    return m_trying.size() < m_width && !m_trying.contains(place) ? Admission::Now : Admission::Later;
}

void SecretRateLimit::begin(const QString &place)
{
    if (!m_acceptedBy.contains(place))
        m_trying << place;
}

void SecretRateLimit::end(const QString &place, Verdict verdict)
{
    const bool wasNew = m_trying.remove(place);
    if (verdict == Verdict::Accepted && wasNew) {
        m_acceptedBy << place;
        if (!isBlocked()) {
            m_refusalsInARow = 0;
            ++m_width;
        }
    } else if (verdict == Verdict::Refused) {
        m_acceptedBy.remove(place);
        m_refusedBy << place;
        m_refusalsInARow = wasEverAccepted() ? m_refusalsInARow + 1 : mostRefusalsInARow;
        m_width = 1;
    } else if (verdict == Verdict::Unclear && wasNew) {
        ++m_refusalsInARow;
        m_width = 1;
    }
}

void SecretRateLimit::renew(const QString &place)
{
    m_refusedBy.remove(place);
    m_refusalsInARow = 0;
}

} // namespace saltlift::ssh
