#pragma once

#include "models/views/hosts/host_filter_model.h"

#include <QTableView>
#include <QTimer>

namespace saltlift {

/// The table of hosts, each one line high. The column of names is as wide as the longest.
class HostTable : public QTableView
{
    Q_OBJECT

public:
    explicit HostTable(HostFilterModel &model);

    QString currentHost() const;
    QStringList selectedHosts() const;
    QStringList shownHosts() const;
    void selectHost(const QString &name);
    void copyRows() const;
    void setPlaceholder(const QString &text);
    /// Fits the name column to the names. A run's columns are shown only under a filter for that run.
    void fitColumns();
    QByteArray savedColumns() const;
    void restoreColumns(const QByteArray &state, int count);

signals:
    void hostsChosen();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    void arrangeColumns();
    void showColumnMenu(const QPoint &position);

    HostFilterModel &m_model;
    QString m_placeholder;
    QString m_fittedTo; ///< Changes whenever the longest name may have changed.
    QTimer m_tick;
};

} // namespace saltlift
