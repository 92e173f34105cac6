#pragma once

#include "models/views/host_table_model.h"
#include "ui/actions.h"
#include "ui/plain_widgets.h"
#include "ui/text_table.h"

#include <QTimer>

namespace saltlift {

/// The run in view, live or past: its state, its waves on a timeline, and what can be done about it now.
class RunPanel : public QWidget
{
    Q_OBJECT

public:
    RunPanel(const HostTableModel &model, const Actions &actions);

    void refresh(Driver driver);

private:
    void tick();

    const HostTableModel &m_model;
    ToneMark *m_mark = new ToneMark(Tone::None, 1.3);
    QLabel *m_title = plainLabel({}, "runTitle");
    QLabel *m_counts = paragraph({}, "runCounts");
    QLabel *m_clock = plainLabel({}, "runClock");
    QLabel *m_note = paragraph({}, "runNote");
    TextTable *m_waves;
    TextTable *m_decisions;
    QTimer m_ticker;
    int m_shownWave = -1;
};

} // namespace saltlift
