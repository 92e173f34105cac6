#pragma once

#include "models/views/host_filter_model.h"

#include <QTableView>
#include <QTimer>

class QPushButton;

namespace saltlift {

class StatusDelegate;

/// The table of hosts. Only the rows in view get their height and their Repair button, so its cost does not grow with
/// the fleet.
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
    void setRepairsAllowed(bool allowed);
    void setPlaceholder(const QString &text);

signals:
    void repairWanted(const QString &host);
    void hostsChosen();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    void fitVisibleRows();
    QPushButton *makeRepairButton(const QString &host);
    void showColumnMenu(const QPoint &position);

    HostFilterModel &m_model;
    StatusDelegate *m_status;
    QHash<QString, QPushButton *> m_buttons;
    QTimer m_fit;
    QString m_placeholder;
    bool m_repairsAllowed = true;
};

} // namespace saltlift
