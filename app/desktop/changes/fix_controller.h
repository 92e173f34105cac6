#pragma once

#include "app/desktop/changes/run_controller.h"

namespace saltlift {

/// Gathers the fix for the rehearsal in view, rehearses with it, and writes it.
class FixController : public Controller
{
    Q_OBJECT

public:
    FixController(const DesktopParts &parts, RunController &runs);

private:
    void prepare(const QString &run, const QString &folder);
    void write(const QString &run);

    RunController &m_runs;
    QString m_folder;
    std::optional<PreparedFix> m_prepared; ///< Set while the fix is being rehearsed.
};

} // namespace saltlift
