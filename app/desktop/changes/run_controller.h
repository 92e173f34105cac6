#pragma once

#include "app/desktop/changes/change_controller.h"

namespace saltlift {

/// Starts and resumes runs.
class RunController : public Controller
{
    Q_OBJECT

public:
    /// Gets nothing if the run started, or why it did not.
    using Started = std::function<void(const std::optional<Error> &)>;

    RunController(const DesktopParts &parts, ChangeController &changes);

    /// If another run holds the hosts, this offers to take them over.
    void start(const Plan &plan, const Started &done);
    /// Shows the hosts as waiting for a repair, or no longer.
    void setQueued(const QStringList &names, bool queued);
    /// Shows that the plan's run is about to start, or no longer.
    void setStarting(const Plan &plan, bool starting);
    /// Asks only if the refusal is that another run holds the hosts. `decided` comes either way.
    void offerTakeOver(const Error &refusal, const std::function<void(bool)> &decided);
    void offerUnfinished();
    ChangeController &changes() const { return m_changes; }

signals:
    void drivingChanged(bool driving);

private:
    using Launch = std::function<void(Engine &, bool takeOver, const Engine::Done<QString> &)>;

    void launch(const Launch &how, const Plan &plan, bool takeOver, const Started &done);
    void askToResume(const RunState &run);
    void showDriving();

    ChangeController &m_changes;
    QSet<QString> m_queued;
    int m_repairsStarting = 0;
    int m_othersStarting = 0;
};

} // namespace saltlift
