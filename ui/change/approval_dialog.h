#pragma once

#include "models/run/run_state.h"
#include "ui/problems/detail_view.h"

#include <QDialog>

namespace saltlift {

/// The question before a wave, with its evidence. It follows the run, and closes once the question is gone.
class ApprovalDialog : public QDialog
{
    Q_OBJECT

public:
    ApprovalDialog(const RunState &run, QWidget *parent);

    /// Null if the run is no longer in view.
    void follow(const RunState *run);

signals:
    void stopWanted();

private:
    int m_wave;
    DetailView *m_evidence;
};

} // namespace saltlift
