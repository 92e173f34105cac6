#pragma once

#include "models/run/run_state.h"
#include "ui/widgets/form_dialog.h"

namespace saltlift {

/// Changes the end time, the number at once and the failure budget of a run. It closes only on limits that are valid.
class LimitsDialog : public FormDialog
{
    Q_OBJECT

public:
    LimitsDialog(const RunState &run, QWidget *parent);

    const Limits &limits() const { return m_limits; }

private:
    Limits m_limits;
};

} // namespace saltlift
