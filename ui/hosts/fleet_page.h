#pragma once

#include "ui/change/timeline_view.h"
#include "ui/hosts/host_table.h"
#include "ui/hosts/inspector.h"
#include "ui/hosts/overview_page.h"
#include "ui/problems/cause_list.h"
#include "ui/window/sidebar.h"
#include "ui/window/status_strip.h"

class QStackedWidget;

namespace saltlift {

/// Shows the fleet and the runs in view. The filter decides what is in the middle: the overview, or the table, which
/// may have the causes or the waves above it. The widgets around the table refresh at most a few times a second.
class FleetPage : public QWidget
{
    Q_OBJECT

public:
    FleetPage(HostTableModel &model, const Actions &actions);

    HostTable &table() const { return *m_table; }
    CauseList &causes() const { return *m_causes; }
    Inspector &inspector() const { return *m_inspector; }
    Sidebar &sidebar() const { return *m_sidebar; }
    const HostFilterModel &shown() const { return *m_filter; }
    const FleetSummary &summary() const { return m_summary; }
    const QString &target() const { return m_target; }

    void setTarget(const QString &target, const QList<Milestone> &milestones);
    void setFilter(const HostFilter &filter);
    /// A target that does not parse gives its error.
    std::optional<Error> setSearch(const QString &text);
    /// Shows the hosts that the masters matched for the search, instead of the local matches.
    void showMatches(const QStringList &names);
    /// Selects the host that most needs looking at, unless the operator has selected one.
    void selectMostUrgentHost();
    /// Selects a host, after clearing any search or filter that hides it.
    void reveal(const QString &name);
    void refreshSoon();
    void refresh();

signals:
    /// The summary or the selection may have changed.
    void changed();
    void clearSearchWanted();
    void searched(const QString &text);

private:
    void arrange();
    void connectKeys(const Actions &actions);
    void applyFilter(const HostFilter &filter);
    void showOverview();
    void showSelection();
    void tick();

    HostTableModel &m_model;
    HostFilterModel *m_filter;
    StatusStrip *m_strip;
    Sidebar *m_sidebar = new Sidebar;
    OverviewPage *m_overview = new OverviewPage;
    CauseList *m_causes;
    TimelineView *m_waves = new TimelineView;
    TextTable *m_rehearsal;
    HostTable *m_table;
    Inspector *m_inspector;
    QStackedWidget *m_middle;
    QStackedWidget *m_aboveTable;
    FleetSummary m_summary;
    QString m_target;
    bool m_searching = false;
    QTimer m_refresh;
    QTimer m_ticker;
};

} // namespace saltlift
