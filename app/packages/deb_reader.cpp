#include "app/packages/package_folder.h"

#include "models/base/tr.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>
#define ZLIB_CONST
#include <zlib.h>

namespace saltlift {

namespace {

constexpr qsizetype largestControl = 1 << 20;

// The members of an ar or tar archive, compressed or not. Reading one through checks the sum of xz and zstd.
class Members
{
public:
    explicit Members(QByteArrayView content) : m_archive(archive_read_new(), archive_read_free)
    {
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_filter_zstd(m_archive.get());
        archive_read_support_format_ar(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
        // Otherwise it stops at the tar's end mark, short of the sum.
        archive_read_set_options(m_archive.get(), "tar:read_concatenated_archives");
        m_state = archive_read_open_memory(m_archive.get(), content.data(), content.size());
    }

    /// The name of the next, or nothing at the end and at a fault.
    std::optional<QByteArray> next()
    {
        archive_entry *entry = nullptr;
        if (m_state == ARCHIVE_OK || m_state == ARCHIVE_WARN)
            m_state = archive_read_next_header(m_archive.get(), &entry);
        const bool found = entry && (m_state == ARCHIVE_OK || m_state == ARCHIVE_WARN);
        return found ? std::optional(QByteArray(archive_entry_pathname(entry))) : std::nullopt;
    }

    QByteArray content(qsizetype most)
    {
        QByteArray all;
        std::array<char, 1 << 16> piece{};
        la_ssize_t size = 0;
        while (all.size() < most && (size = archive_read_data(m_archive.get(), piece.data(), piece.size())) > 0)
            all.append(piece.data(), size);
        m_state = size < 0 ? ARCHIVE_FATAL : m_state;
        return all;
    }

    /// Once next() has given nothing.
    std::optional<QString> fault() const
    {
        if (m_state == ARCHIVE_EOF)
            return std::nullopt;
        return Tr::tr("It is damaged or cut short: %1").arg(archive_error_string(m_archive.get()));
    }

private:
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
    int m_state;
};

// libarchive passes over gzip's checksum.
bool isWholeGzip(const QByteArray &packed)
{
    constexpr int withGzipHeader = MAX_WBITS + 16;
    std::array<Bytef, 1 << 16> piece{};
    z_stream stream{.next_in = reinterpret_cast<const Bytef *>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size())};
    int state = inflateInit2(&stream, withGzipHeader);
    while (state == Z_OK) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        state = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return state == Z_STREAM_END;
}

QString fieldOf(const QString &control, const QString &name)
{
    return QRegularExpression('^' + name + R"(:[ \t]*(.*(?:\n[ \t].*)*))", QRegularExpression::MultilineOption)
        .match(control)
        .captured(1)
        .trimmed();
}

} // namespace

Result<CarriedPackage, QString> readDeb(QByteArrayView content)
{
    QString control;
    bool hasData = false;
    Members parts(content);
    while (const auto part = parts.next()) {
        const bool isControl = part->startsWith("control.tar");
        if (!isControl && !part->startsWith("data.tar"))
            continue;
        hasData |= !isControl;
        const QByteArray tar = parts.content(content.size());
        if (part->endsWith(".gz") && !isWholeGzip(tar))
            return Tr::tr("It is damaged or cut short: %1").arg(QString::fromUtf8(*part));
        Members files(tar);
        while (const auto file = files.next()) {
            if (isControl && (*file == "./control" || *file == "control"))
                control = QString::fromUtf8(files.content(largestControl));
        }
        if (const auto fault = files.fault())
            return *fault;
    }
    if (const auto fault = parts.fault())
        return *fault;
    CarriedPackage package{.name = fieldOf(control, "Package"),
                           .version = Version(fieldOf(control, "Version")),
                           .architecture = fieldOf(control, "Architecture"),
                           .installedKiB = fieldOf(control, "Installed-Size").toLongLong()};
    if (!hasData || package.name.isEmpty() || package.version.isEmpty())
        return Tr::tr("It is cut short, or is not a Debian package.");
    for (const QString &need : (fieldOf(control, "Depends") + ',' + fieldOf(control, "Pre-Depends")).split(',')) {
        if (!need.contains('|'))
            package.needs << need.section('(', 0, 0).trimmed();
    }
    return package;
}

} // namespace saltlift
