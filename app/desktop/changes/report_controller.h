#pragma once

#include "app/desktop/changes/change_controller.h"
#include "app/report/report.h"

namespace saltlift {

/// Exports reports, and prunes what they are made from.
class ReportController : public Controller
{
    Q_OBJECT

public:
    ReportController(const DesktopParts &parts, ChangeController &changes);

    /// `written` gets the file's path.
    void exportPlan(const Plan &plan, const std::function<void(const QString &)> &written);

private:
    using Maker = std::function<Result<Report>()>;

    Maker fromStore(const std::function<Result<Report>(Store &)> &make) const;
    void exportReport(const QString &baseName, const Maker &make,
                      const std::function<void(const QString &)> &written = {});
    void pruneRuns();
    void pruneHosts();

    ChangeController &m_changes;
};

} // namespace saltlift
