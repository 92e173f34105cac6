#pragma once

#include "app/desktop/controller.h"

namespace saltlift {

class SecretDialog;

/// Getting into hosts: scans, new host keys, passwords and terminals.
class AccessController : public Controller
{
    Q_OBJECT

public:
    explicit AccessController(const DesktopParts &parts);

    /// Afterwards it offers the new keys that it met, in one dialog.
    void scan(const QStringList &names, bool refreshLists = false);
    /// `then` learns whether any key was trusted.
    void review(const QList<OfferedKey> &keys, const std::function<void(bool)> &then);

private:
    void noteKeys(const HostRows &rows);
    void reviewNewKeys();
    QList<OfferedKey> newKeys() const;
    void forgetSecrets();
    void openTerminal();

    SecretDialog *m_secrets;
    QMap<QString, OfferedKey> m_offered; ///< By the name of the host that could not be reached for it.
    QSet<QString> m_declined;            ///< Fingerprints that the operator has seen and not trusted.
};

} // namespace saltlift
