#pragma once

#include <QStringList>

namespace saltlift {

/// One word for a POSIX shell, whatever the text holds. Every value that reaches a shell goes through this.
QString shellQuote(const QString &text);

/// Text from a host or a file without terminal escapes, control characters or direction overrides. Keeps tabs and
/// line feeds.
QString printable(const QString &text);

/// The same on one line.
QString printableLine(const QString &text);

/// The first few, and how many more there are.
QString someOf(const QStringList &names, qsizetype most = 10);

} // namespace saltlift
