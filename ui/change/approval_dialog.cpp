#include "ui/change/approval_dialog.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "models/views/details/evidence.h"
#include "ui/widgets/box_layouts.h"
#include "ui/widgets/plain_widgets.h"

namespace saltlift {

ApprovalDialog::ApprovalDialog(const RunState &run, QWidget *parent)
    : QDialog(parent), m_wave(run.currentWave()),
      m_evidence(new DetailView("evidence", tr("What the approval rests on")))
{
    setWindowTitle(tr("Approve the next wave"));
    QLabel *question = paragraph(tr("Go on with %1?").arg(waveLabel(run.plan(), m_wave)), "question");
    emphasize(question, 1.35);
    QPushButton *stop = namedButton(tr("&Stop the run…"), "stopInstead");
    QPushButton *later = namedButton(tr("Not yet"), "cancel");
    QPushButton *approve = primary(namedButton(tr("&Approve"), "confirm"));
    QLayout *buttons = hbox({stop, Stretch(), later, approve});
    vbox({question, {m_evidence, 1}, buttons}, this)->setSpacing(10);
    resize(QSize(fontMetrics().averageCharWidth() * 120, fontMetrics().height() * 36).boundedTo(parent->size()));

    connect(approve, &QPushButton::clicked, this, &QDialog::accept);
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    connect(stop, &QPushButton::clicked, this, [this] {
        reject();
        emit stopWanted();
    });
    m_evidence->setFocus();
    follow(&run);
}

void ApprovalDialog::follow(const RunState *run)
{
    if (run && run->status() == RunStatus::AwaitingApproval && run->currentWave() == m_wave)
        m_evidence->setDetails({}, approvalEvidence(*run));
    else if (isVisible())
        reject();
}

} // namespace saltlift
