#pragma once

#include <QString>

#include <optional>

namespace saltlift::ssh {

/// Takes one length-prefixed string off the front of SSH's wire format.
std::optional<QByteArray> takeWireString(QByteArrayView &bytes);
QByteArray wireNumber(quint32 number);
QByteArray wireString(const QByteArray &text);

/// A public key or a certificate.
struct PublicKey {
    QByteArray blob; ///< In the wire format.

    /// From the two words that key files have; nothing unless they agree.
    static std::optional<PublicKey> fromWords(const QByteArray &type, const QByteArray &base64);
    static std::optional<PublicKey> fromLine(const QByteArray &line);

    QByteArray type() const;
    QByteArray line() const { return type() + ' ' + blob.toBase64() + '\n'; }
    QString fingerprint() const;
    bool certifies(const PublicKey &key) const;

    bool operator==(const PublicKey &) const = default;
};

} // namespace saltlift::ssh
