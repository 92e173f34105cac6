#include "app/packages/package_folder.h"

#include "models/base/tr.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace saltlift {

namespace {

// A package is a lead of 96 bytes, a header of signatures, the header proper, and the payload.
constexpr qsizetype leadSize = 96;
enum class Tag : quint32 {
    HeaderSha256 = 273, // Of the signatures.
    Md5 = 1004,         // Of the signatures; over the header and the payload.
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
    /// Empty unless a whole header begins there.
    explicit Header(QByteArrayView from)
    {
        if (from.size() < 16 || !from.startsWith("\x8e\xad\xe8\x01"))
            return;
        m_store = 16 + qint64{16} * numberAt(from, 8);
        if (const qint64 size = m_store + numberAt(from, 12); size <= from.size())
            m_bytes = from.first(size);
    }

    QByteArrayView bytes() const { return m_bytes; }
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

QString sha256Of(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

Result<CarriedPackage, QString> readRpm(QByteArrayView content)
{
    if (content.size() < leadSize || !content.startsWith("\xed\xab\xee\xdb"))
        return Tr::tr("It is cut short, or is not an rpm.");
    const Header signatures(content.sliced(leadSize));
    const QByteArrayView signedPart =
        content.sliced(std::min(content.size(), leadSize + (signatures.bytes().size() + 7) / 8 * 8));
    const Header header(signedPart);
    const QString payloadDigest = header.text(Tag::PayloadSha256);
    const bool whole =
        payloadDigest.isEmpty()
            ? QCryptographicHash::hash(signedPart, QCryptographicHash::Md5) == signatures.binary(Tag::Md5)
            : sha256Of(header.bytes()) == signatures.text(Tag::HeaderSha256) &&
                  sha256Of(signedPart.sliced(header.bytes().size())) == payloadDigest;
    if (!whole || header.text(Tag::Name).isEmpty())
        return Tr::tr("It is damaged or cut short: its content does not match its checksum.");
    const qint64 epoch = header.number(Tag::Epoch);
    return CarriedPackage{.isRpm = true,
                          .name = header.text(Tag::Name),
                          .version = Version((epoch > 0 ? QString::number(epoch) + ':' : QString()) +
                                             header.text(Tag::Version) + '-' + header.text(Tag::Release)),
                          .architecture = header.text(Tag::Architecture),
                          .installedKiB = header.number(Tag::Size) / 1024,
                          .needs = header.texts(Tag::Requires)};
}

} // namespace saltlift
