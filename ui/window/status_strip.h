#pragma once

#include "models/views/hosts/fleet_summary.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/window/actions.h"

namespace saltlift {

class SharesBar;

/// A strip of fixed height across the top. It shows the run in view, or else how much of the fleet has the wanted
/// version. It turns amber while a run waits for the operator.
class StatusStrip : public QWidget
{
    Q_OBJECT

public:
    StatusStrip(const HostTableModel &model, const Actions &actions);

    void refresh(const FleetSummary &summary, const QString &target);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    void showFleet(const FleetSummary &summary, const QString &target);
    void showRun(const RunState &run, const FleetSummary &summary);
    void showButtons(const QList<Act> &acts, std::optional<Act> primaryAct);
    void setAmber(bool amber);

    const HostTableModel &m_model;
    const Actions &m_actions;
    ToneMark *m_mark = new ToneMark(Tone::None, 1.9);
    ElidedLabel *m_title = new ElidedLabel("runTitle");
    ElidedLabel *m_note = new ElidedLabel("runNote", true);
    ElidedLabel *m_clock = new ElidedLabel("runClock", true);
    SharesBar *m_bar;
    QMap<Act, QPushButton *> m_buttons;
    bool m_amber = false;
};

} // namespace saltlift
