#pragma once

#include "app/transport/ssh/secrets/secret_need.h"

#include <QSet>

namespace saltlift::ssh {

/// Limits on how many hosts one password is tried, so that a wrong password locks no accounts.
///
/// The password is tried on one host first. If that host refuses it, it is tried on no other. Each host that accepts it
/// lets one more host try at the same time. A later refusal lowers that number to one, and a few refusals in a row
/// block the password. Hosts that have accepted it may always use it.
class SecretRateLimit
{
public:
    enum class Admission { Now, Later, Never };

    Admission admits(const QString &place) const;
    void begin(const QString &place);
    void end(const QString &place, Verdict verdict);
    /// The operator has typed the same password again.
    void renew(const QString &place);

    bool isBlocked() const { return m_refusalsInARow >= mostRefusalsInARow; }
    bool wasEverAccepted() const { return !m_acceptedBy.isEmpty(); }

private:
    static constexpr int mostRefusalsInARow = 3;

    QSet<QString> m_acceptedBy;
    QSet<QString> m_refusedBy;
    QSet<QString> m_trying;
    qsizetype m_width = 1;
    int m_refusalsInARow = 0;
};

} // namespace saltlift::ssh
