#include "app/packages/package_folder.h"

#include "models/base/tr.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace saltlift {

namespace {

// A package is a lead of 96 bytes, a header of signatures, the header proper, and the payload.
constexpr qsizetype leadSize = 96;
enum class Tag : quint32 {
    HeaderSha256 = 273, // In the signature header.
    Md5 = 1004,         // In the signature header; covers the header and the payload.
    Name = 1000,
    Version = 1001,
    Release = 1002,
    Epoch = 1003,
    Size = 1009,
    Architecture = 1022,
    Requires = 1049,
    PayloadSha256 = 5092,
};

class Header
{
public:
    /// The header is empty unless `from` begins with a whole header.
    explicit Header(QByteArrayView from)
    {
        if (from.size() < 16 || !from.startsWith("\x8e\xad\xe8\x01"))
            return;
        m_store = 16 + qint64{16} * numberAt(from, 8);
        if (const qint64 size = m_store + numberAt(from, 12); size <= from.size())
            m_bytes = from.first(size);
    }

    qint64 number(Tag tag) const { return valueOf(tag).first.size() < 4 ? 0 : numberAt(valueOf(tag).first, 0); }
    QByteArray binary(Tag tag) const { return valueOf(tag).first.toByteArray().left(valueOf(tag).second); }
    QString text(Tag tag) const { return texts(tag).value(0); }

    QStringList texts(Tag tag) const
    {
        auto [rest, count] = valueOf(tag);
        QStringList all;
        for (qsizetype end = 0; all.size() < count && (end = rest.indexOf('\0')) >= 0; rest = rest.sliced(end + 1))
            all << QString::fromUtf8(rest.first(end));
        return all;
    }

private:
    static quint32 numberAt(QByteArrayView bytes, qsizetype at) { return qFromBigEndian<quint32>(bytes.data() + at); }

    /// The bytes from where the value starts, and its number of items.
    std::pair<QByteArrayView, qint64> valueOf(Tag tag) const
    {
        for (qsizetype at = 16; at < m_store && !m_bytes.isEmpty(); at += 16) {
            const qint64 start = m_store + numberAt(m_bytes, at + 8);
            if (Tag{numberAt(m_bytes, at)} == tag && start <= m_bytes.size())
                return {m_bytes.sliced(start), numberAt(m_bytes, at + 12)};
        }
        return {};
    }

    QByteArrayView m_bytes;
    qint64 m_store = 0;
};

// Empty if the file ends first. Salt's own header, which names every file, has a few MiB.
QByteArray readHeader(QIODevice &file)
{
    constexpr qint64 largestHeader = qint64{64} << 20;
    const QByteArray start = file.read(16);
    const qint64 rest = start.size() < 16 ? -1
                                          : qint64{16} * qFromBigEndian<quint32>(start.data() + 8) +
                                                qFromBigEndian<quint32>(start.data() + 12);
    return rest < 0 || rest > std::min(largestHeader, file.bytesAvailable()) ? QByteArray() : start + file.read(rest);
}

// Hashes `first`, followed by the rest of the file.
QByteArray digestOf(QCryptographicHash::Algorithm algorithm, QByteArrayView first, QIODevice &file)
{
    QCryptographicHash digest(algorithm);
    digest.addData(first);
    return digest.addData(&file) ? digest.result() : QByteArray();
}

} // namespace

Result<LocalPackage, QString> readRpm(QIODevice &file)
{
    if (const QByteArray lead = file.read(leadSize); lead.size() < leadSize || !lead.startsWith("\xed\xab\xee\xdb"))
        return Tr::tr("It is cut short, or is not an rpm.");
    const QByteArray signatureBytes = readHeader(file);
    file.skip(-signatureBytes.size() & 7);
    const QByteArray headerBytes = readHeader(file);
    const Header signatures(signatureBytes);
    const Header header(headerBytes);
    const QString payloadDigest = header.text(Tag::PayloadSha256);
    const bool whole = payloadDigest.isEmpty()
                           ? !headerBytes.isEmpty() &&
                                 digestOf(QCryptographicHash::Md5, headerBytes, file) == signatures.binary(Tag::Md5)
                           : QCryptographicHash::hash(headerBytes, QCryptographicHash::Sha256).toHex() ==
                                     signatures.text(Tag::HeaderSha256) &&
                                 digestOf(QCryptographicHash::Sha256, {}, file).toHex() == payloadDigest;
    if (!whole || header.text(Tag::Name).isEmpty())
        return Tr::tr("It is damaged or cut short: its content does not match its checksum.");
    const qint64 epoch = header.number(Tag::Epoch);
    return LocalPackage{.isRpm = true,
                        .name = header.text(Tag::Name),
                        .version = Version((epoch > 0 ? QString::number(epoch) + ':' : QString()) +
                                           header.text(Tag::Version) + '-' + header.text(Tag::Release)),
                        .architecture = header.text(Tag::Architecture),
                        .installedKiB = header.number(Tag::Size) / 1024,
                        .needs = header.texts(Tag::Requires)};
}

} // namespace saltlift
