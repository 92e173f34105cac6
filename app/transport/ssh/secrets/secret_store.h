#pragma once

#include "app/transport/ssh/secrets/keychain.h"
#include "app/transport/ssh/secrets/secret_need.h"
#include "app/transport/ssh/ssh_options.h"

#include <QHash>

namespace saltlift::ssh {

/// The secrets that are known, in memory or in the keychain, and which hosts each is for.
/// A shared answer covers the hosts of its group or fleet that have the same user.
class SecretStore : public QObject
{
    Q_OBJECT

public:
    struct Candidate {
        QString secret;
        QString name; ///< What it is, or would be, called in the keychain.
        bool remember = false;
    };

    explicit SecretStore(const SshOptions &options);
    ~SecretStore() override;

    void add(const SecretNeed &need, const SecretAnswer &answer);
    void provide(SecretKind kind, const SecretAnswer &answer);
    /// Secrets for the host come first, then those for a group or the fleet. Those of the keychain come last, once it
    /// is loaded.
    QList<Candidate> candidates(const SecretNeed &need) const;

    /// False while the keychain is being read; loaded() follows.
    bool ensureLoaded();
    /// Only a secret that worked goes into the keychain.
    void accepted(const Candidate &candidate);
    void discard(const Candidate &candidate);
    void forget(Keychain::Done done);

signals:
    void loaded();
    void notice(const QString &text);

private:
    enum class Loading { NotBegun, Begun, Over };

    QString nameOf(const SecretNeed &need, SecretScope scope, const QString &group = {}) const;
    void tellMemoryOnly(const QString &cause);

    const SshOptions m_options;
    Keychain m_keychain;
    Loading m_loading = Loading::NotBegun;
    QHash<QString, Candidate> m_answers;
    QList<std::pair<SecretKind, SecretAnswer>> m_provided;
    QHash<QString, QString> m_written;
    bool m_noticeShown = false;
};

} // namespace saltlift::ssh
