#pragma once

#include <QPlainTextEdit>

namespace saltlift {

/// The end of a host's log. It follows new text unless the operator has scrolled away.
class LogView : public QPlainTextEdit
{
    Q_OBJECT

public:
    LogView();

    void setLog(const QString &text);
    void appendLog(const QString &text);
};

} // namespace saltlift
