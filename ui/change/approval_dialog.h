#pragma once

#include "models/run/run_state.h"
#include "ui/problems/detail_view.h"

#include <QDialog>

namespace saltlift {

/// Asks to approve a wave, and shows the evidence. It closes itself once the run no longer waits for that approval.
class ApprovalDialog : public QDialog
{
    Q_OBJECT

public:
    ApprovalDialog(const RunState &run, QWidget *parent);

    /// `run` is null if the run is no longer in view.
    void follow(const RunState *run);

signals:
    void stopWanted();

private:
    int m_wave;
    DetailView *m_evidence;
};

} // namespace saltlift
