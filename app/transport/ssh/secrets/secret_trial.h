#pragma once

#include "app/transport/ssh/secrets/secret_need.h"

#include <QSet>

namespace saltlift::ssh {

/// Where one password may be tried, so that a wrong one locks no accounts.
///
/// It goes to one host first, and a refusal there ends it. Each acceptance lets one more host try at the same time.
/// A later refusal narrows that to one again, and a few in a row end it. Hosts that accepted it may always use it.
class SecretTrial
{
public:
    enum class Admission { Now, Later, Never };

    Admission admits(const QString &place) const;
    void begin(const QString &place);
    void end(const QString &place, Verdict verdict);
    /// The operator has typed the same password again.
    void renew(const QString &place);

    bool isEnded() const { return m_strikes >= mostStrikes; }
    bool wasEverAccepted() const { return !m_acceptedBy.isEmpty(); }

private:
    static constexpr int mostStrikes = 3;

    QSet<QString> m_acceptedBy;
    QSet<QString> m_refusedBy;
    QSet<QString> m_trying;
    qsizetype m_width = 1;
    int m_strikes = 0;
};

} // namespace saltlift::ssh
