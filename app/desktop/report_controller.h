#pragma once

#include "app/desktop/run_controller.h"
#include "app/report/report.h"

namespace saltlift {

/// Exports reports, and prunes what they are made from.
class ReportController : public Controller
{
    Q_OBJECT

public:
    ReportController(const DesktopParts &parts, RunController &runs);

    /// `written` gets the file's path.
    void exportPlan(const Plan &plan, const std::function<void(const QString &)> &written);

private:
    using Maker = std::function<Result<Report>()>;

    Maker fromStore(const std::function<Result<Report>(Store &)> &make) const;
    void exportReport(const QString &baseName, const Maker &make,
                      const std::function<void(const QString &)> &written = {});
    void exportTicket();
    void pruneRuns();
    void pruneHosts();

    RunController &m_runs;
};

} // namespace saltlift
