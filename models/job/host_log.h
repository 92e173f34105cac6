#pragma once

#include <QDateTime>

namespace saltlift {

/// What a job printed, and when Saltlift read it. A piece may end within a line.
struct TimedText {
    QDateTime time; ///< Invalid in a log that was stored without times.
    QString text;
};

using HostLog = QList<TimedText>;

} // namespace saltlift
