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

// Salt's largest package unpacks to a tenth of this.
constexpr qint64 mostUnpacked = qint64{4} << 30;

using Piece = std::array<char, 1 << 16>;
// Fills the piece and gives its size: 0 at the end, and a negative number after an error.
using Source = std::function<qint64(Piece &)>;

// Reads the members of an ar or tar archive, compressed or not. Reading to the end verifies xz and zstd checksums.
class ArchiveReader
{
public:
    explicit ArchiveReader(Source source)
        : m_source(std::move(source)), m_archive(archive_read_new(), archive_read_free)
    {
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_filter_zstd(m_archive.get());
        archive_read_support_format_ar(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
        // Otherwise libarchive stops at the tar's end mark, before the checksum.
        archive_read_set_options(m_archive.get(), "tar:read_concatenated_archives");
        m_state = archive_read_open(m_archive.get(), this, nullptr, &ArchiveReader::supply, nullptr);
    }

    /// Gives the name of the next member, or nothing at the end and after an error.
    std::optional<QByteArray> next()
    {
        archive_entry *entry = nullptr;
        if (isReadable())
            m_state = archive_read_next_header(m_archive.get(), &entry);
        if (!entry || !isReadable())
            return std::nullopt;
        m_unpacked += std::clamp<qint64>(archive_entry_size(entry), 0, mostUnpacked + 1);
        return m_unpacked > mostUnpacked ? std::nullopt : std::optional(QByteArray(archive_entry_pathname(entry)));
    }

    /// The next piece of the member, as a Source gives it.
    qint64 read(Piece &piece)
    {
        const la_ssize_t size = archive_read_data(m_archive.get(), piece.data(), piece.size());
        m_state = size < 0 ? ARCHIVE_FATAL : m_state;
        return size;
    }

    QByteArray content(qsizetype most)
    {
        QByteArray all;
        Piece piece{};
        for (qint64 size = 0; all.size() < most && (size = read(piece)) > 0;)
            all.append(piece.data(), size);
        return all;
    }

    /// Call this after next() has given nothing.
    std::optional<QString> fault() const
    {
        if (m_unpacked > mostUnpacked)
            return Tr::tr("It unpacks to more than 4 GiB.");
        if (m_state == ARCHIVE_EOF)
            return std::nullopt;
        return Tr::tr("It is damaged or cut short: %1").arg(archive_error_string(m_archive.get()));
    }

private:
    bool isReadable() const { return m_state == ARCHIVE_OK || m_state == ARCHIVE_WARN; }

    static la_ssize_t supply(archive *, void *self, const void **bytes)
    {
        ArchiveReader &reader = *static_cast<ArchiveReader *>(self);
        *bytes = reader.m_piece.data();
        return reader.m_source(reader.m_piece);
    }

    Source m_source;
    Piece m_piece{};
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
    int m_state = ARCHIVE_OK;
    qint64 m_unpacked = 0;
};

// libarchive does not verify gzip's checksum.
class GzipCheck
{
public:
    GzipCheck() : m_state(inflateInit2(&m_stream, MAX_WBITS + withGzipHeader)) {}
    ~GzipCheck() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(GzipCheck)

    void add(const Piece &packed, qint64 size)
    {
        std::array<Bytef, 1 << 16> unpacked{};
        m_stream.next_in = reinterpret_cast<const Bytef *>(packed.data());
        m_stream.avail_in = static_cast<uInt>(std::max<qint64>(0, size));
        while (m_state == Z_OK && m_stream.avail_in > 0) {
            m_stream.next_out = unpacked.data();
            m_stream.avail_out = unpacked.size();
            m_state = inflate(&m_stream, Z_NO_FLUSH);
        }
    }

    bool isWhole() const { return m_state == Z_STREAM_END; }

private:
    static constexpr int withGzipHeader = 16;
    z_stream m_stream{};
    int m_state;
};

QString fieldOf(const QString &control, const QString &name)
{
    return QRegularExpression('^' + name + R"(:[ \t]*(.*(?:\n[ \t].*)*))", QRegularExpression::MultilineOption)
        .match(control)
        .captured(1)
        .trimmed();
}

} // namespace

Result<LocalPackage, QString> readDeb(QIODevice &file)
{
    QString control;
    bool hasData = false;
    ArchiveReader parts([&file](Piece &piece) { return file.read(piece.data(), std::ssize(piece)); });
    while (const auto part = parts.next()) {
        const bool isControl = part->startsWith("control.tar");
        if (!isControl && !part->startsWith("data.tar"))
            continue;
        hasData |= !isControl;
        const bool isGzip = part->endsWith(".gz");
        GzipCheck gzip;
        const Source source = [&](Piece &piece) {
            const qint64 size = parts.read(piece);
            gzip.add(piece, isGzip ? size : 0);
            return size;
        };
        ArchiveReader files(source);
        while (const auto name = files.next()) {
            if (isControl && (*name == "./control" || *name == "control"))
                control = QString::fromUtf8(files.content(largestControl));
        }
        if (const auto fault = files.fault())
            return *fault;
        for (Piece rest{}; source(rest) > 0;) {
        }
        if (isGzip && !gzip.isWhole())
            return Tr::tr("It is damaged or cut short: %1").arg(QString::fromUtf8(*part));
    }
    if (const auto fault = parts.fault())
        return *fault;
    LocalPackage package{.name = fieldOf(control, "Package"),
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
