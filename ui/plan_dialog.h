#pragma once

#include "ui/plan_form.h"
#include "ui/plan_view.h"

#include <QDialog>

class QCheckBox;

namespace saltlift {

/// Shows a plan before anything runs. It starts only the plan in view, and only while that is the one asked for.
class PlanDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no form the options are fixed, as those of a saved plan, a retry or a repair are.
    PlanDialog(const QString &title, RunKind kind, PlanForm *form, QWidget *parent);

    /// Offers to only download what an upgrade would install.
    void offerDownload();
    void check();
    /// The answer to planWanted; one to any but the latest request is dropped.
    void showPlan(int serial, const Result<Plan> &plan, const TextRows &rows = {});
    /// After startWanted: the run did not start.
    void showRefusal(const QString &text);
    void showNote(Tone tone, const QString &text);
    /// Does nothing while the run is starting, since closing would not stop it.
    void reject() override;

signals:
    void planWanted(int serial, const saltlift::PlanChoices &request);
    void startWanted(const saltlift::Plan &plan);
    void saveWanted(const saltlift::Plan &plan);
    void reportWanted(const saltlift::Plan &plan);

private:
    enum class State { Stale, Checking, Ready, Starting };

    void setState(State state, Tone tone, const QString &text);

    RunKind m_kind;
    PlanForm *m_form;
    PlanView *m_view;
    ToneLine *m_status = new ToneLine("planStatus");
    QCheckBox *m_downloadOnly;
    QPushButton *m_check;
    QPushButton *m_save;
    QPushButton *m_report;
    QPushButton *m_start;
    QPushButton *m_close;
    int m_serial = 0;
};

} // namespace saltlift
