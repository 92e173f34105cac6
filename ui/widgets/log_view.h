#pragma once

#include "models/job/host_log.h"

#include <QPlainTextEdit>

namespace saltlift {

/// The end of a host's log, with the time at which lines were read and with errors marked. It follows new text unless
/// the operator has scrolled away.
class LogView : public QPlainTextEdit
{
    Q_OBJECT

public:
    LogView();

    void setLog(const HostLog &log);
    void appendLog(const TimedText &piece);
    /// Selects the next match, wrapping around if needed. Returns whether there is one.
    bool findNext(const QString &text, bool backwards);
};

} // namespace saltlift
