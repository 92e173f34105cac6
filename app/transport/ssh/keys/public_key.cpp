#include "app/transport/ssh/keys/public_key.h"

#include <QCryptographicHash>
#include <QList>
#include <QtEndian>

namespace saltlift::ssh {

std::optional<QByteArray> takeWireString(QByteArrayView &bytes)
{
    if (bytes.size() < 4)
        return std::nullopt;
    const qint64 size = qFromBigEndian<quint32>(bytes.data());
    if (size > bytes.size() - 4)
        return std::nullopt;
    const QByteArray text = bytes.sliced(4, size).toByteArray();
    bytes = bytes.sliced(4 + size);
    return text;
}

QByteArray wireNumber(quint32 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray wireString(const QByteArray &text)
{
    return wireNumber(static_cast<quint32>(text.size())) + text;
}

std::optional<PublicKey> PublicKey::fromWords(const QByteArray &type, const QByteArray &base64)
{
    const auto decoded = QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
    const PublicKey key{*decoded};
    if (!decoded || type.isEmpty() || key.type() != type)
        return std::nullopt;
    return key;
}

std::optional<PublicKey> PublicKey::fromLine(const QByteArray &line)
{
    const QByteArrayList words = line.simplified().split(' ');
    return fromWords(words.value(0), words.value(1));
}

QByteArray PublicKey::type() const
{
    QByteArrayView bytes(blob);
    return takeWireString(bytes).value_or(QByteArray());
}

QString PublicKey::fingerprint() const
{
    return "SHA256:" +
           QCryptographicHash::hash(blob, QCryptographicHash::Sha256).toBase64(QByteArray::OmitTrailingEquals);
}

// A certificate is its type, a nonce, and then the fields of the key.
bool PublicKey::certifies(const PublicKey &key) const
{
    QByteArrayView certificate(blob);
    QByteArrayView fields(key.blob);
    return takeWireString(certificate) && takeWireString(certificate) && takeWireString(fields) && !fields.isEmpty() &&
           certificate.startsWith(fields);
}

} // namespace saltlift::ssh
