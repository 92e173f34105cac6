#pragma once

#include "ui/host_pane.h"
#include "ui/host_table.h"
#include "ui/run_panel.h"
#include "ui/sidebar.h"
#include "ui/spread_bar.h"

class QLineEdit;

namespace saltlift {

/// The fleet and the run in view. What surrounds the table follows it a few times a second, however fast it changes.
class FleetPage : public QSplitter
{
    Q_OBJECT

public:
    FleetPage(HostTableModel &model, const Actions &actions);

    HostTable &table() const { return *m_table; }
    HostPane &hostPane() const { return *m_hostPane; }
    Sidebar &sidebar() const { return *m_sidebar; }
    const FleetSummary &summary() const { return m_summary; }

    void setFilter(const HostFilter &filter);
    void setDriver(Driver driver);
    /// Selects the host that most needs looking at, unless the operator has selected one.
    void selectSomething();
    /// Selects a host, after lifting any search or filter that hides it.
    void reveal(const QString &name);
    void refreshSoon();
    void refresh();

signals:
    /// The summary or the selection may have changed.
    void changed();
    void hostShown(const QString &name);

private:
    QWidget *makeHead(const Actions &actions);
    void search();
    void showSelection();
    void showFreshness();

    HostTableModel &m_model;
    HostFilterModel *m_filter;
    Sidebar *m_sidebar = new Sidebar;
    QLineEdit *m_search;
    ToneLine *m_searchError = new ToneLine("searchError");
    ToneMark *m_freshnessMark = new ToneMark;
    QLabel *m_freshness = plainLabel({}, "freshness");
    SpreadBar *m_spread = new SpreadBar;
    RunPanel *m_runPanel;
    HostTable *m_table;
    HostPane *m_hostPane;
    FleetSummary m_summary;
    QTimer m_refresh;
    QString m_shownHost;
    Driver m_driver = Driver::Nobody;
};

} // namespace saltlift
