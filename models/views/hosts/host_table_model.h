#pragma once

#include "models/views/changes/runs_in_view.h"
#include "models/views/hosts/host_status.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace saltlift {

// The ids of causes that come from a run, and not from a finding.
inline const QString failedCause = QStringLiteral("failed");
inline const QString rejoinCause = QStringLiteral("rejoin");

/// The fleet's hosts, with the runs that are in view laid over them. A run may name hosts that are not in the fleet.
class HostTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit HostTableModel(QObject *parent = nullptr);

    /// Names the fleet and drops the rows that are not in it; merge() brings the rest.
    void setFleet(const QSet<QString> &names);
    /// No host may be named twice.
    void merge(const HostRows &rows);

    /// The runs' owner calls runChanged() after applying events to one.
    void showRuns(RunsInView runs);
    void runChanged(const Events &events);
    void setProgress(const QHash<QString, HostProgress> &progress);
    void setQueued(const QSet<QString> &names);

    const HostRows &rows() const { return m_rows; }
    const HostRow *find(const QString &name) const;
    int rowOf(const QString &name) const { return m_indexes.value(name, -1); }

    const RunsInView &runs() const { return m_runs; }
    const RunState *run() const { return m_runs.mainRun(); }
    HostStatus status(const HostRow &row) const;
    /// Why it needs the operator now. That is nothing while a run is at it, and has no action while one needs it.
    Cause cause(const HostRow &row) const;
    bool mayRepair(const HostRow &row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void locate(HostRow &row) const;
    void locateAll();
    void append(HostRows rows);
    void dropStrangers();
    void announce(const QList<int> &rows);
    QString text(const HostRow &row, int column) const;

    HostRows m_rows;
    QHash<QString, int> m_indexes;
    QSet<QString> m_fleet;
    QSet<QString> m_queued;
    RunsInView m_runs;
    QHash<QString, HostProgress> m_progress;
    QTimer m_announceAll{this};
};

} // namespace saltlift
