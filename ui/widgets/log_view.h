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
    /// Selects the next place with that text, from the top if need be. Says whether there is one.
    bool findNext(const QString &text, bool backwards = false);
};

} // namespace saltlift
