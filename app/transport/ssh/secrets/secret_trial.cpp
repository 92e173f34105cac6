#include "app/transport/ssh/secrets/secret_trial.h"

namespace saltlift::ssh {

SecretTrial::Admission SecretTrial::admits(const QString &place) const
{
    if (m_acceptedBy.contains(place))
        return Admission::Now;
    if (m_refusedBy.contains(place) || isEnded())
        return Admission::Never;
    return m_trying.size() < m_width && !m_trying.contains(place) ? Admission::Now : Admission::Later;
}

void SecretTrial::begin(const QString &place)
{
    if (!m_acceptedBy.contains(place))
        m_trying << place;
}

void SecretTrial::end(const QString &place, Verdict verdict)
{
    const bool wasNew = m_trying.remove(place);
    if (verdict == Verdict::Accepted && wasNew) {
        m_acceptedBy << place;
        if (!isEnded()) {
            m_strikes = 0;
            ++m_width;
        }
    } else if (verdict == Verdict::Refused) {
        m_acceptedBy.remove(place);
        m_refusedBy << place;
        m_strikes = wasEverAccepted() ? m_strikes + 1 : mostStrikes;
        m_width = 1;
    } else if (verdict == Verdict::Unclear && wasNew) {
        ++m_strikes;
        m_width = 1;
    }
}

void SecretTrial::renew(const QString &place)
{
    m_refusedBy.remove(place);
    m_strikes = 0;
}

} // namespace saltlift::ssh
