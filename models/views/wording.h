#pragma once

#include "models/host/facts/facts.h"

#include <QDateTime>
#include <QStringList>

namespace saltlift {

/// Qt guesses whether a tooltip is markup. This makes one that shows exactly the given text.
QString plainToolTip(const QString &text);

/// Such as "just now" or "3 days ago".
QString ago(const QDateTime &then, const QDateTime &now);

/// A date and time as the operator's locale writes it.
QString shortTime(const QDateTime &time);

/// "3006.29 → 3006.30", or the one version if there is no change.
QString versionChange(const Version &from, const Version &to);

/// Whether a log line reports an error of a package manager, a shell or Python.
bool isErrorLine(const QString &line);

/// Such as "4:05" or "1:02:09".
QString stopwatch(std::chrono::seconds time);

/// Cells for the clipboard: one line, which no spreadsheet takes for a formula.
QString clipboardLine(const QStringList &cells);

} // namespace saltlift
