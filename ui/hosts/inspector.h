#pragma once

#include "models/rehearsal/state_causes.h"
#include "models/views/hosts/host_table_model.h"
#include "ui/problems/detail_view.h"
#include "ui/widgets/log_pane.h"
#include "ui/widgets/text_table.h"
#include "ui/window/actions.h"

class QTabWidget;

namespace saltlift {

/// The panel beside the table: the details of the selected host or cause, a host's log and history, and the story of
/// the change in view.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    Inspector(const HostTableModel &model, const Actions &actions);

    // Call these again whenever what they show may have changed.
    void showHost(const QString &name);
    void showCauses(const QList<CauseGroup> &causes);
    void showRemedies(const QList<SharedCause> &causes);
    void showChange(const QStringList &failed);

    void bringUp(QWidget &tab);
    DetailView &details() const { return *m_details; }
    LogPane &log() const { return *m_log; }
    TextTable &history() const { return *m_history; }

private:
    const HostTableModel &m_model;
    ElidedLabel *m_title = new ElidedLabel("hostTitle");
    QTabWidget *m_tabs;
    DetailView *m_details;
    LogPane *m_log;
    TextTable *m_history;
    DetailView *m_change;
};

} // namespace saltlift
