#pragma once

#include "ui/detail_view.h"
#include "ui/plain_widgets.h"
#include "ui/text_table.h"

class QPlainTextEdit;

namespace saltlift {

/// A plan as the operator reviews it: what stands out, the hosts in their order, and exactly what runs on each.
class PlanView : public QWidget
{
    Q_OBJECT

public:
    explicit PlanView(bool editable);

    /// `rows` are its planRows, if they have been made ahead.
    void showPlan(const Plan &plan, const TextRows &rows = {});
    const Plan &plan() const { return m_plan; }

signals:
    /// `wave` counts the waves of minions from 1.
    void moveWanted(const QStringList &hosts, int wave);
    void leaveOutWanted(const QStringList &hosts, bool out);

private:
    void showHost();
    void askForWave();

    Plan m_plan;
    QLabel *m_headline = paragraph({}, "planHeadline");
    QPlainTextEdit *m_warnings;
    TextTable *m_hosts;
    DetailView *m_details;
    QPushButton *m_move;
    QPushButton *m_leaveOut;
    bool m_selectedIsOut = false;
};

} // namespace saltlift
