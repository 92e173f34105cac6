#include "app/transport/ssh/keys/key_ring.h"

#include <libssh/libssh.h>

namespace saltlift::ssh {

namespace {

KeyHandle importPrivate(const QByteArray &text, const char *passphrase)
{
    // Without a callback OpenSSL would ask for the passphrase on the terminal.
    const ssh_auth_callback decline = [](const char *, char *, size_t, int, int, void *) { return -1; };
    ssh_key key = nullptr;
    if (ssh_pki_import_privkey_base64(text.constData(), passphrase, decline, nullptr, &key) != SSH_OK)
        return nullptr;
    return {key, ssh_key_free};
}

} // namespace

KeyHandle handleOf(const PublicKey &key)
{
    const ssh_keytypes_e type = ssh_key_type_from_name(key.type().constData());
    ssh_key handle = nullptr;
    if (ssh_pki_import_pubkey_base64(key.blob.toBase64().constData(), type, &handle) != SSH_OK)
        return nullptr;
    return {handle, ssh_key_free};
}

PublicKey publicPartOf(ssh_key key)
{
    char *base64 = nullptr;
    if (ssh_pki_export_pubkey_base64(key, &base64) != SSH_OK)
        return {};
    const PublicKey result{QByteArray::fromBase64(base64)};
    ssh_string_free_char(base64);
    return result;
}

PrivateKey::PrivateKey(QByteArray text) : m_text(std::move(text)), m_publicKey(PublicKey::fromLine(m_text))
{
    // OpenSSH's own format begins with the cipher, the key derivation, its options, a count and the public key.
    static constexpr QByteArrayView begin("-----BEGIN OPENSSH PRIVATE KEY-----");
    static constexpr QByteArrayView magic("openssh-key-v1\0", 15);
    const qsizetype start = m_text.indexOf(begin);
    const QByteArray body = start < 0 ? QByteArray() : QByteArray::fromBase64(m_text.mid(start + begin.size()));
    if (body.startsWith(magic)) {
        QByteArrayView rest = QByteArrayView(body).sliced(magic.size());
        m_hasPassphrase = takeWireString(rest) != QByteArray("none");
        if (takeWireString(rest) && takeWireString(rest) && rest.size() > 4) {
            rest = rest.sliced(4);
            m_publicKey = PublicKey{takeWireString(rest).value_or(QByteArray())};
        }
    } else {
        m_hasPassphrase = m_text.contains("ENCRYPTED");
    }
    // A hardware key's file holds only a reference, which the agent alone can use.
    if (m_publicKey && m_publicKey->type().startsWith("sk-")) {
        m_hasPassphrase = false;
    } else if (!m_hasPassphrase) {
        m_key = importPrivate(m_text, nullptr);
        if (m_key)
            m_publicKey = publicPartOf(m_key.get());
    }
}

bool PrivateKey::unlock(const QString &passphrase)
{
    if (signer(std::nullopt))
        return true;
    KeyHandle key = importPrivate(m_text, passphrase.toUtf8().constData());
    const std::lock_guard lock(m_mutex);
    if (!m_key)
        m_key = std::move(key);
    return m_key != nullptr;
}

KeyHandle PrivateKey::signer(const std::optional<PublicKey> &certificate)
{
    const std::lock_guard lock(m_mutex);
    if (!m_key || !certificate)
        return m_key;
    KeyHandle &certified = m_certified[certificate->blob];
    if (!certified) {
        const KeyHandle copy(ssh_key_dup(m_key.get()), ssh_key_free);
        if (ssh_pki_copy_cert_to_privkey(handleOf(*certificate).get(), copy.get()) == SSH_OK)
            certified = copy;
    }
    return certified;
}

std::optional<PublicKey> KeyRing::publicFile(const QString &path)
{
    const auto file = m_publicKeys.get(path);
    return file ? file->key : std::nullopt;
}

QList<PublicKey> KeyRing::certificatesFor(const Endpoint &endpoint)
{
    QStringList paths = endpoint.certificateFiles;
    if (paths.isEmpty()) {
        for (const QString &path : endpoint.identityFiles)
            paths << path + "-cert.pub";
    }
    QList<PublicKey> certificates;
    for (const QString &path : paths) {
        if (const auto certificate = publicFile(path))
            certificates << *certificate;
    }
    return certificates;
}

QList<Identity> KeyRing::identitiesFor(const Endpoint &endpoint)
{
    const QList<PublicKey> certificates = certificatesFor(endpoint);
    QList<Identity> identities;
    for (const QString &path : endpoint.identityFiles) {
        Identity identity{path, m_privateKeys.get(path)};
        if (identity.privateKey)
            identity.publicKey = identity.privateKey->publicKey();
        if (!identity.publicKey)
            identity.publicKey = publicFile(path + ".pub");
        for (const PublicKey &certificate : certificates) {
            if (identity.publicKey && certificate.certifies(*identity.publicKey))
                identities.append({path, identity.privateKey, identity.publicKey, certificate});
        }
        if (identity.privateKey || identity.publicKey)
            identities << identity;
    }
    return identities;
}

} // namespace saltlift::ssh
