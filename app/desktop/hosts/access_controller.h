#pragma once

#include "app/desktop/controller.h"

namespace saltlift {

class SecretDialog;

/// Handles access to hosts: scans, new host keys, passwords and terminals.
class AccessController : public Controller
{
    Q_OBJECT

public:
    explicit AccessController(const DesktopParts &parts);

    /// After the scan, one dialog offers the new host keys that it found.
    void scan(const QStringList &names, bool refreshLists = false);
    /// `then` learns whether any key was trusted.
    void review(const QList<OfferedKey> &keys, const std::function<void(bool)> &then);

private:
    void updateOfferedKeys(const HostRows &rows);
    void reviewNewKeys();
    void forgetSecrets();
    void openTerminal();

    SecretDialog *m_secrets;
    QMap<QString, OfferedKey> m_offered; ///< Keyed by the host that the unknown key made unreachable.
    QSet<QString> m_declined;            ///< Fingerprints that the operator has seen and not trusted.
};

} // namespace saltlift
