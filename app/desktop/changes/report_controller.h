#pragma once

#include "app/desktop/changes/change_controller.h"
#include "app/report/report.h"

namespace saltlift {

/// Exports reports, and removes old runs and old job folders.
class ReportController : public Controller
{
    Q_OBJECT

public:
    ReportController(const DesktopParts &parts, ChangeController &changes);

    /// `written` gets the file's path.
    void exportPlan(const Plan &plan, const std::function<void(const QString &)> &written);

private:
    using ReportBuilder = std::function<Result<Report>()>;

    void exportReport(const QString &baseName, const ReportBuilder &make,
                      const std::function<void(const QString &)> &written = {});
    void pruneRuns();
    void pruneHosts();

    ChangeController &m_changes;
};

} // namespace saltlift
