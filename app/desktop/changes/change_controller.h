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
    /// Shows the change that this run belongs to.
    void open(const QString &run, const std::function<void()> &then = {});
    const QList<RunSummary> &runs() const { return m_runs; }
    QList<const RunState *> driven() const;

signals:
    /// Emitted for a run that this window drives, after the event has been applied.
    void happened(const saltlift::RunState &run, const saltlift::Event &event);
    void drivenChanged();

private:
    struct StoreUpdate;

    void addLiveRun(const std::shared_ptr<RunState> &run);
    void applyLiveEvents(const QString &id, const Events &events);
    void applyUpdate(const StoreUpdate &update);
    QStringList changedSinceTheirScan(const RunState &run) const;
    void pollGuards(const QString &id, Seconds pause, int scansLeft);
    void scanAgain(QStringList names);
    void openRunStartedElsewhere();
    void unloadAllExcept(const QStringList &kept);
    void close();
    void publish();
    void warnOfSameNamedHosts();

    QList<RunSummary> m_runs;
    QStringList m_wanted; ///< The changes of these runs are in view. Consecutive repairs are shown together.
    QHash<QString, std::shared_ptr<RunState>> m_loaded;
    QSet<QString> m_live;
    QTimer m_pollTimer;
    std::optional<QSet<QString>> m_listed; ///< The runs that the store had at the last refresh.
};

} // namespace saltlift
