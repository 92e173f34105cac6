#pragma once

#include "app/desktop/controller.h"

namespace saltlift {

/// The selected host's history, and its log: that of the run which speaks for it, or else its latest.
class LogController : public Controller
{
    Q_OBJECT

public:
    explicit LogController(const DesktopParts &parts);

private:
    void follow();
    void watch(const QString &run, const QString &whose);

    QString m_host;
    QString m_subject; ///< Changes when another log or history may be due.
    QString m_whose;
};

} // namespace saltlift
