#pragma once

#include "app/desktop/controller.h"

namespace saltlift {

/// Shows the selected host's history and log. The log is from its run in view, or else from its latest run.
class LogController : public Controller
{
    Q_OBJECT

public:
    explicit LogController(const DesktopParts &parts);

private:
    void follow();
    void watch(const QString &run, const QString &caption);

    QString m_host;
    QString m_contentKey; ///< Changes whenever the log or the history may need reloading.
    QString m_caption;
};

} // namespace saltlift
