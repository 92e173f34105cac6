#pragma once

#include "ui/widgets/log_view.h"
#include "ui/widgets/plain_widgets.h"

class QLineEdit;

namespace saltlift {

/// A log under a line that says whose it is, with a search.
class LogPane : public QWidget
{
    Q_OBJECT

public:
    explicit LogPane(QAction *enlargeAction);

    LogView &view() const { return *m_view; }
    void showLog(const QString &caption, const HostLog &log);
    /// Moves the log into a large dialog, until that is closed.
    void enlarge();

private:
    void search(bool backwards);

    QWidget *m_content = new QWidget;
    ElidedLabel *m_caption = new ElidedLabel("logOwner", true);
    QLineEdit *m_search;
    QPushButton *m_enlarge;
    QLabel *m_missing;
    LogView *m_view = new LogView;
};

} // namespace saltlift
