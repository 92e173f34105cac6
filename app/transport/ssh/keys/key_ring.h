#pragma once

#include "app/transport/ssh/config/endpoint.h"
#include "app/transport/ssh/io/file_cache.h"
#include "app/transport/ssh/keys/public_key.h"

struct ssh_key_struct;

namespace saltlift::ssh {

using KeyHandle = std::shared_ptr<ssh_key_struct>;

/// Null if libssh cannot read the key.
KeyHandle handleOf(const PublicKey &key);
PublicKey publicPartOf(ssh_key_struct *key);

/// A private key file, which stays unlocked once it has been given its passphrase.
class PrivateKey
{
public:
    explicit PrivateKey(QByteArray text);

    /// What the file shows without a passphrase.
    const std::optional<PublicKey> &publicKey() const { return m_publicKey; }
    bool hasPassphrase() const { return m_hasPassphrase; }
    /// This is slow, because a key derivation function is meant to be.
    bool unlock(const QString &passphrase);
    /// Null while locked, or if libssh cannot use the key.
    KeyHandle signer(const std::optional<PublicKey> &certificate);

private:
    const QByteArray m_text;
    std::optional<PublicKey> m_publicKey;
    bool m_hasPassphrase = false;
    std::mutex m_mutex;
    KeyHandle m_key;
    QHash<QByteArray, KeyHandle> m_certified;
};

/// One thing to offer a server: a key, or a key with its certificate.
struct Identity {
    QString path;
    std::shared_ptr<PrivateKey> privateKey; ///< Null where only the agent has it.
    std::optional<PublicKey> publicKey;
    std::optional<PublicKey> certificate;

    std::optional<PublicKey> shown() const { return certificate ? certificate : publicKey; }
    KeyHandle signer() const { return privateKey ? privateKey->signer(certificate) : nullptr; }
};

/// The operator's key files, each parsed once. Any thread may ask.
class KeyRing
{
public:
    QList<Identity> identitiesFor(const Endpoint &endpoint);
    QList<PublicKey> certificatesFor(const Endpoint &endpoint);
    void lockAll() { m_privateKeys.clear(); }

private:
    struct PublicFile {
        explicit PublicFile(const QByteArray &text) : key(PublicKey::fromLine(text)) {}
        std::optional<PublicKey> key;
    };

    std::optional<PublicKey> publicFile(const QString &path);

    FileCache<PrivateKey> m_privateKeys;
    FileCache<const PublicFile> m_publicKeys;
};

} // namespace saltlift::ssh
