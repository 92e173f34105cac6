#pragma once

#include <QStringList>

namespace saltlift {

/// Quotes any text as one word for a POSIX shell. Every value that reaches a shell goes through this.
QString shellQuote(const QString &text);

/// Removes terminal escapes, control characters and direction overrides from untrusted text. Keeps tabs and line feeds.
QString printable(const QString &text);

/// Like printable(), but turns tabs and line feeds into spaces.
QString printableLine(const QString &text);

/// Lists the first `most` names, and says how many more there are.
QString someOf(const QStringList &names, qsizetype most = 10);

} // namespace saltlift
