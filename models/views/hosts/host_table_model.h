#pragma once

#include "models/views/changes/runs_in_view.h"
#include "models/views/hosts/host_status.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace saltlift {

// The ids of causes that come from a run, and not from a finding.
inline const QString failedCause = QStringLiteral("failed");
inline const QString rejoinCause = QStringLiteral("rejoin");

/// The fleet's hosts, with their state in the runs in view. A run may name hosts that are not in the fleet.
class HostTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit HostTableModel(QObject *parent = nullptr);

    /// Sets the names of the fleet's hosts and drops the other rows. New rows come through merge().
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
    /// Why the host needs the operator now. The cause is empty while a run works on the host, and has no action while a
    /// run prevents its repair.
    Cause cause(const HostRow &row) const;
    bool mayRepair(const HostRow &row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void updateMembership(HostRow &row) const;
    void updateAllMemberships();
    void append(HostRows rows);
    void dropUnusedRows();
    void emitRowsChanged(const QList<int> &rows);
    QString text(const HostRow &row, int column) const;

    HostRows m_rows;
    QHash<QString, int> m_indexes;
    QSet<QString> m_fleet;
    QSet<QString> m_queued;
    RunsInView m_runs;
    QHash<QString, HostProgress> m_progress;
    QTimer m_fullUpdateTimer{this};
};

} // namespace saltlift
