#pragma once

#include "app/desktop/changes/change_controller.h"

namespace saltlift {

/// Starts and resumes runs.
class RunController : public Controller
{
    Q_OBJECT

public:
    /// Gets the error, or nothing if the run started.
    using Started = std::function<void(const std::optional<Error> &)>;

    RunController(const DesktopParts &parts, ChangeController &changes);

    /// If another run holds the hosts, this offers to take them over.
    void start(const Plan &plan, const Started &done);
    /// Sets whether the hosts are shown as waiting for a repair.
    void setQueued(const QStringList &names, bool queued);
    /// Sets whether the plan's run is shown as about to start.
    void setStarting(const Plan &plan, bool starting);
    /// Asks the operator only if another run holds the hosts. `decided` is always called.
    void offerTakeOver(const Error &refusal, const std::function<void(bool)> &decided);
    void offerUnfinishedRun();
    ChangeController &changes() const { return m_changes; }

signals:
    void drivingChanged(bool driving);

private:
    using Launch = std::function<void(Engine &, bool takeOver, const Engine::Done<QString> &)>;

    void launch(const Launch &startRun, const Plan &plan, bool takeOver, const Started &done);
    void askToResume(const RunState &run);
    void showDriving();

    ChangeController &m_changes;
    QSet<QString> m_queued;
    int m_repairsStarting = 0;
    int m_othersStarting = 0;
};

} // namespace saltlift
