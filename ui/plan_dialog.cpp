#include "ui/plan_dialog.h"

#include "models/base/tr.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScreen>
#include <QScrollArea>

namespace saltlift {

PlanDialog::PlanDialog(const QString &title, RunKind kind, PlanForm *form, QWidget *parent)
    : QDialog(parent), m_kind(kind), m_form(form), m_view(new PlanView(form != nullptr)),
      m_downloadOnly(new QCheckBox(tr("&Only download the packages"))),
      m_check(namedButton(tr("&Check again"), "checkPlan")), m_save(namedButton(tr("&Save…"), "savePlan")),
      m_report(namedButton(tr("R&eport…"), "reportPlan")), m_start(namedButton({}, "startPlan")),
      m_close(namedButton(tr("Close"), "cancel"))
{
    setWindowTitle(title);
    auto *body = new QHBoxLayout;
    if (form) {
        auto *scroll = new QScrollArea;
        scroll->setWidget(form);
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setFixedWidth(fontMetrics().horizontalAdvance('0') * 46);
        body->addWidget(scroll);
        connect(form, &PlanForm::edited, this, [this] {
            ++m_serial;
            setState(State::Stale, Tone::Note, tr("The options have changed. Check again to see the new plan."));
        });
        connect(form, &PlanForm::settled, this, &PlanDialog::check);
        connect(m_view, &PlanView::moveWanted, form, &PlanForm::move);
        connect(m_view, &PlanView::leaveOutWanted, form, &PlanForm::setLeftOut);
    }
    body->addWidget(m_view, 1);

    m_downloadOnly->setObjectName("downloadOnly");
    m_downloadOnly->setChecked(!traitsOf(kind).changesSalt);
    emphasize(m_start);
    // Enter in a field looks again; starting takes its own key or a click.
    m_check->setDefault(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_save);
    buttons->addWidget(m_report);
    buttons->addWidget(m_downloadOnly);
    buttons->addStretch();
    buttons->addWidget(m_close);
    buttons->addWidget(m_check);
    buttons->addWidget(m_start);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(body, 1);
    layout->addWidget(m_status);
    layout->addLayout(buttons);
    m_downloadOnly->hide();
    m_save->setVisible(!traitsOf(kind).fixesFindings);
    resize(QSize(form ? 1180 : 900, 700).boundedTo(screen()->availableSize() - QSize(40, 70)));

    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_check, &QPushButton::clicked, this, &PlanDialog::check);
    connect(m_save, &QPushButton::clicked, this, [this] { emit saveWanted(m_view->plan()); });
    connect(m_report, &QPushButton::clicked, this, [this] { emit reportWanted(m_view->plan()); });
    connect(m_downloadOnly, &QCheckBox::toggled, this, [this](bool only) {
        m_kind = only ? RunKind::Download : RunKind::Upgrade;
        check();
    });
    connect(m_start, &QPushButton::clicked, this, [this] {
        setState(State::Starting, Tone::Busy, tr("Leasing the hosts…"));
        emit startWanted(m_view->plan());
    });
    setState(State::Stale, Tone::None, {});
}

void PlanDialog::offerDownload()
{
    m_downloadOnly->show();
}

void PlanDialog::check()
{
    ++m_serial;
    Result<PlanChoices> request = m_form ? m_form->request() : PlanChoices();
    if (!request) {
        setState(State::Stale, Tone::Error, request.error().message);
        return;
    }
    request->kind = m_kind;
    setState(State::Checking, Tone::Busy, tr("Scanning the hosts. This changes nothing on them."));
    emit planWanted(m_serial, *request);
}

void PlanDialog::showPlan(int serial, const Result<Plan> &plan, const TextRows &rows)
{
    if (serial != m_serial)
        return;
    if (!plan) {
        setState(State::Stale, Tone::Error, plan.error().message);
        if (m_form && plan.error().id == "window-ended")
            m_form->reveal("endTime");
        return;
    }
    m_view->showPlan(*plan, rows);
    const bool unchanged = !plan->approvedDigest.isEmpty() && plan->changes.isEmpty();
    setState(State::Ready, Tone::Good, unchanged ? tr("Nothing has changed since the plan was saved.") : QString());
}

void PlanDialog::showRefusal(const QString &text)
{
    setState(State::Ready, Tone::Error, text);
}

void PlanDialog::showNote(Tone tone, const QString &text)
{
    m_status->say(tone, text);
}

void PlanDialog::reject()
{
    if (m_close->isEnabled())
        QDialog::reject();
}

void PlanDialog::setState(State state, Tone tone, const QString &text)
{
    const bool ready = state == State::Ready;
    const auto changes = static_cast<int>(m_view->plan().count(Intent::Change));
    m_status->say(tone, text);
    m_view->setEnabled(ready);
    m_save->setEnabled(ready);
    m_report->setEnabled(ready);
    m_check->setEnabled(ready || state == State::Stale);
    m_start->setEnabled(ready && changes > 0);
    const auto jobs = static_cast<int>(m_view->plan().jobs());
    m_start->setText(jobs > 0      ? Tr::tr(m_view->plan().traits().command, nullptr, jobs)
                     : changes > 0 ? tr("C&heck %n host(s)", nullptr, changes)
                                   : tr("Start"));
    m_downloadOnly->setEnabled(state != State::Starting);
    m_close->setEnabled(state != State::Starting);
    if (m_form)
        m_form->setEnabled(state != State::Starting);
}

} // namespace saltlift
