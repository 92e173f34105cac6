#pragma once

#include "ui/actions.h"
#include "ui/detail_view.h"
#include "ui/log_view.h"
#include "ui/text_table.h"

#include <QSplitter>

class QLabel;

namespace saltlift {

/// The selected host: its details beside its log and its history.
class HostPane : public QSplitter
{
    Q_OBJECT

public:
    HostPane(const HostTableModel &model, const Actions &actions);

    /// Call it again whenever the host's row may have changed.
    void showHost(const QString &name);

    DetailView &details() const { return *m_details; }
    LogView &log() const { return *m_log; }
    TextTable &history() const { return *m_history; }

private:
    const HostTableModel &m_model;
    QLabel *m_title;
    DetailView *m_details;
    LogView *m_log = new LogView;
    TextTable *m_history;
};

} // namespace saltlift
