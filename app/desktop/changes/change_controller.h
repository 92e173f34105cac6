#pragma once

#include "app/desktop/controller.h"

#include <QTimer>

namespace saltlift {

/// The list of changes, and which runs are in view: those of one change, and all that this window drives.
class ChangeController : public Controller
{
    Q_OBJECT

public:
    explicit ChangeController(const DesktopParts &parts);

    /// Reads the list again, and what other processes have added to the runs in view.
    void refresh(const std::function<void()> &then = {});
    /// The change of that run.
    void open(const QString &run, const std::function<void()> &then = {});
    const QList<RunSummary> &runs() const { return m_runs; }
    QList<const RunState *> driven() const;

signals:
    /// Of a run that this window drives, with the event applied.
    void happened(const saltlift::RunState &run, const saltlift::Event &event);
    void drivenChanged();

private:
    struct News;

    void takeLive(const std::shared_ptr<RunState> &run);
    void applyLive(const QString &id, const Events &events);
    void take(const News &news);
    QStringList changedSinceTheirScan(const RunState &run) const;
    void followGuards(const QString &id, Seconds pause, int scansLeft);
    void scanAgain(QStringList names);
    void noticeNewRuns(const QList<RunSummary> &runs);
    void close();
    void publish();
    void warnOfNamesakes();

    QList<RunSummary> m_runs;
    QStringList m_wanted; ///< The changes of these runs are in view. Repairs in a row add up, as one round of triage.
    QHash<QString, std::shared_ptr<RunState>> m_loaded;
    QSet<QString> m_live;
    QTimer m_follow;
    std::optional<QSet<QString>> m_listed; ///< The runs that the store had at the last look.
};

} // namespace saltlift
