#pragma once

#include "models/run/run_state.h"
#include "models/views/host_row.h"

#include <QAbstractTableModel>
#include <QSet>
#include <QTimer>

#include <memory>

namespace saltlift {

struct HostProgress {
    int percent = -1;
    QString text;
};

/// What the status cell shows.
struct HostStatus {
    Tone tone = Tone::None;
    QString text;
    int percent = -1; ///< -1 for no bar.
    bool repairable = false;
};

/// The fleet's hosts, with the run that is in view laid over them. A run may name hosts that are not in the fleet.
class HostTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit HostTableModel(QObject *parent = nullptr);

    /// Names the fleet and drops the rows that are not in it; merge() brings the rest.
    void setFleet(const QSet<QString> &names);
    /// No host may be named twice.
    void merge(const HostRows &rows);

    /// Null for none. Its owner calls runChanged() after applying events to it.
    void showRun(std::shared_ptr<const RunState> run);
    void runChanged(const Events &events);
    void setProgress(const QHash<QString, HostProgress> &progress);

    const HostRows &rows() const { return m_rows; }
    const HostRow *find(const QString &name) const;
    int rowOf(const QString &name) const { return m_indexes.value(name, -1); }

    const RunState *run() const { return m_run.get(); }
    /// Null unless the run in view has the host.
    const HostRun *hostRun(const HostRow &row) const;
    Tone tone(const HostRow &row) const;
    HostStatus status(const HostRow &row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void locate(HostRow &row) const;
    void append(HostRows rows);
    void dropStrangers();
    void announce(const QList<int> &rows, int firstColumn);
    bool runSpeaksFor(const HostRow &row) const;

    HostRows m_rows;
    QHash<QString, int> m_indexes;
    QSet<QString> m_fleet;
    std::shared_ptr<const RunState> m_run;
    QHash<QString, HostProgress> m_progress;
    QTimer m_announceAll{this};
};

} // namespace saltlift
