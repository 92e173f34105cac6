#pragma once

#include "models/host/host.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/window/actions.h"

class QLineEdit;

namespace saltlift {

/// The first screen, which asks for the master's address.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(const Actions &actions);

    void showBusy(const QString &text);
    /// Ends the busy state and shows the text, which may be empty.
    void showProblem(const QString &text);

signals:
    void masterGiven(const saltlift::Host &master);

private:
    void submit();

    QLineEdit *m_address;
    QPushButton *m_ask;
    ToneLine *m_status = new ToneLine("welcomeStatus");
};

} // namespace saltlift
