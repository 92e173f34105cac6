#pragma once

#include "app/desktop/controller.h"

#include <QTimer>

namespace saltlift {

/// Which run is in progress and which is in view, with the list of runs and the selected host's log and history.
class RunController : public Controller
{
    Q_OBJECT

public:
    /// Gets nothing if the run started, or why it did not.
    using Started = std::function<void(const std::optional<Error> &)>;

    explicit RunController(const DesktopParts &parts);

    /// If another run holds the hosts, this offers to take them over.
    void start(const Plan &plan, const Started &done);
    void offerUnfinished();
    void refreshRuns(const std::function<void()> &then = {});
    const QList<RunSummary> &runs() const { return m_runs; }

signals:
    /// Of the run that this window drives, with the event applied.
    void happened(const saltlift::RunState &run, const saltlift::Event &event);
    void drivingChanged(bool driving);

private:
    using Launch = std::function<void(Engine &, bool takeOver, const Engine::Done<QString> &)>;

    void launch(const Launch &how, bool takeOver, const Started &done);
    void askToResume();
    void open(const QString &id, const std::function<void()> &then = {});
    void show(const std::shared_ptr<RunState> &run);
    void warnOfNamesakes();
    void applyLive(const Events &events);
    void closeLive(const QString &id, const QString &problem);
    void followOtherProcess();
    void showDriver();
    void showHost();

    QList<RunSummary> m_runs;
    std::shared_ptr<RunState> m_live;
    std::shared_ptr<RunState> m_shown;
    QString m_wanted;           ///< The run that was last asked for; an older answer is dropped.
    qsizetype m_eventsRead = 0; ///< Of a run in view that is read from the store.
    bool m_launching = false;
    QTimer m_follow;
};

} // namespace saltlift
