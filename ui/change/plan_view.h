#pragma once

#include "ui/problems/detail_view.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/text_table.h"

class QLineEdit;
class QPlainTextEdit;

namespace saltlift {

/// A plan as the operator reviews it: its waves with their totals, what stands out, the hosts, and exactly what runs on
/// each.
class PlanView : public QWidget
{
    Q_OBJECT

public:
    explicit PlanView(bool editable);

    /// `rows` is the result of planRows(), if the caller already has it.
    void showPlan(const Plan &plan, const TextRows &rows = {});
    /// Shows the progress text while there is no plan yet.
    void showWait(const QString &text);
    const Plan &plan() const { return m_plan; }
    /// `hosts` are the held-back hosts that a repair would help.
    void offerRepairOf(const QStringList &hosts);

signals:
    /// `wave` counts the waves of minions from 1.
    void moveWanted(const QStringList &hosts, int wave);
    void leaveOutWanted(const QStringList &hosts, bool out);
    void repairWanted(const QStringList &hosts);

private:
    void arrange();
    void showRows();
    void showHost();
    void askForWave();

    Plan m_plan;
    TextRows m_rows;
    QStringList m_repairable;
    ElidedLabel *m_headline = new ElidedLabel("planHeadline");
    TextTable *m_waves;
    QPlainTextEdit *m_warnings;
    QLineEdit *m_search;
    TextTable *m_hosts;
    DetailView *m_details;
    QPushButton *m_repair;
    QPushButton *m_move;
    QPushButton *m_leaveOut;
    bool m_selectedIsOut = false;
};

} // namespace saltlift
