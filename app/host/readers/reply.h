#pragma once

#include "models/base/result.h"

#include <QStringList>

#include <algorithm>

namespace saltlift {

/// Begins every line that a host script prints for Saltlift; the digit is the protocol's version.
constexpr QByteArrayView replyMark = "@sl1\t";

/// One tagged line of a reply. Its text has been made printable.
struct Line {
    QString tag;
    QStringList fields;

    QString at(qsizetype index) const { return fields.value(index); }
    /// A count, a size or a time, kept in a range where sums cannot overflow.
    qint64 number(qsizetype index) const { return std::clamp<qint64>(at(index).toLongLong(), 0, qint64{1} << 44); }
    /// The fields from that one on, for a last field that may hold tabs itself.
    QString from(qsizetype index) const { return fields.size() > index + 1 ? fields.mid(index).join('\t') : at(index); }
};

using Lines = QList<Line>;

/// The tagged lines between the two markers. Anything untagged, such as a banner, is passed over; a reply without its
/// end marker is an error.
Result<Lines> parseReply(const QByteArray &output);

/// The first line with that tag.
const Line *findLine(const Lines &lines, QLatin1String tag);
bool hasLine(const Lines &lines, const char *tag);

/// The whole text of each line with that tag.
QStringList textsOf(const Lines &lines, QLatin1String tag);
/// The texts of the lines with the tag "error", joined.
QString errorIn(const Lines &lines);

} // namespace saltlift
