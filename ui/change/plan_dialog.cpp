#include "ui/change/plan_dialog.h"

#include "models/base/tr.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "ui/hosts/shares_bar.h"
#include "ui/widgets/box_layouts.h"

#include <QCheckBox>
#include <QScreen>
#include <QScrollArea>

namespace saltlift {

PlanDialog::PlanDialog(const QString &title, RunKind kind, PlanForm *form, QWidget *parent)
    : QDialog(parent), m_kind(kind), m_view(new PlanView(form != nullptr)), m_progress(new SharesBar),
      m_downloadOnly(new QCheckBox(tr("&Only download the packages"))),
      m_check(namedButton(tr("&Check again"), "checkPlan")), m_save(namedButton(tr("&Save…"), "savePlan")),
      m_report(namedButton(tr("R&eport…"), "reportPlan")), m_start(primary(namedButton({}, "startPlan"))),
      m_rehearse(namedButton({}, "rehearseAgain")), m_close(namedButton(tr("Close"), "cancel"))
{
    setWindowTitle(title);
    auto *body = new QHBoxLayout;
    if (form) {
        body->addLayout(makeFormColumn());
        setForm(form);
    }
    body->addWidget(m_view, 1);
    // The status line keeps its height when it is empty, so that the plan above it does not move.
    auto *status = new QHBoxLayout;
    status->addStrut(2 * fontMetrics().height());
    status->addWidget(m_status, 1);
    status->addWidget(m_progress);
    m_progress->setFixedWidth(fontMetrics().horizontalAdvance('0') * 40);
    vbox({{body, 1}, status, makeButtons()}, this);
    m_downloadOnly->hide();
    m_save->setVisible(kind != RunKind::Repair && kind != RunKind::Rehearsal);
    resize(QSize(form ? 1300 : 960, 760).boundedTo(screen()->availableSize() - QSize(40, 70)));

    m_typing.setSingleShot(true);
    connect(&m_typing, &QTimer::timeout, this, &PlanDialog::replan);
    connect(m_view, &PlanView::moveWanted, this,
            [this](const QStringList &hosts, int wave) { m_form->move(hosts, wave); });
    connect(m_view, &PlanView::leaveOutWanted, this,
            [this](const QStringList &hosts, bool out) { m_form->setLeftOut(hosts, out); });
    setState(State::Stale);
}

QLayout *PlanDialog::makeFormColumn()
{
    m_formArea = new QScrollArea;
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->setFixedWidth(fontMetrics().horizontalAdvance('0') * 48);
    if (m_kind == RunKind::Repair)
        return vbox({m_formArea});
    QPushButton *load = namedButton(tr("Load a &profile…"), "loadProfile");
    QPushButton *save = namedButton(tr("Save as a prof&ile…"), "saveProfile");
    connect(load, &QPushButton::clicked, this, &PlanDialog::loadProfileWanted);
    connect(save, &QPushButton::clicked, this, &PlanDialog::saveProfileWanted);
    return vbox({m_formArea, hbox({load, save, Stretch()})});
}

QLayout *PlanDialog::makeButtons()
{
    m_downloadOnly->setObjectName("downloadOnly");
    m_downloadOnly->setChecked(!traitsOf(m_kind).changesHosts);
    m_start->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 24);
    // Enter in a field checks the hosts again. Starting needs its own shortcut or a click.
    m_check->setDefault(true);
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_check, &QPushButton::clicked, this, &PlanDialog::check);
    connect(m_save, &QPushButton::clicked, this, [this] { emit saveWanted(m_view->plan()); });
    connect(m_report, &QPushButton::clicked, this, [this] { emit reportWanted(m_view->plan()); });
    connect(m_downloadOnly, &QCheckBox::toggled, this, [this](bool only) {
        m_kind = only ? RunKind::Download : RunKind::Upgrade;
        check();
    });
    connect(m_rehearse, &QPushButton::clicked, this, &PlanDialog::rehearse);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (hostsNotRehearsed(m_view->plan()) > 0)
            return rehearse();
        setState(State::Starting, Tone::Busy, tr("Leasing the hosts…"));
        emit startWanted(m_view->plan());
    });
    return hbox({m_save, m_report, m_downloadOnly, Stretch(), m_rehearse, m_close, m_check, m_start});
}

void PlanDialog::setForm(PlanForm *form)
{
    m_form = form;
    m_formArea->setWidget(form);
    connect(form, &PlanForm::edited, this, [this] { noteEdit(false); });
    connect(form, &PlanForm::settled, this, [this] { noteEdit(true); });
}

void PlanDialog::offerDownload()
{
    m_downloadOnly->show();
}

std::optional<PlanOptions> PlanDialog::options()
{
    const auto choices = request();
    return choices ? std::optional(choices->options) : std::nullopt;
}

void PlanDialog::setOptions(const PlanOptions &options)
{
    setForm(m_form->with(options));
    noteEdit(true);
}

std::optional<ChangeRequest> PlanDialog::request()
{
    Result<ChangeRequest> choices = m_form ? m_form->request() : ChangeRequest();
    if (choices) {
        choices->kind = m_kind;
        return *choices;
    }
    if (m_state == State::Checking)
        showNote(Tone::Error, choices.error().message);
    else
        setState(State::Stale, Tone::Error, choices.error().message);
    return std::nullopt;
}

// A check in progress continues, because most of its results also apply to the edited plan.
void PlanDialog::noteEdit(bool settled)
{
    m_settled = settled;
    if (m_state == State::Checking) {
        m_editedWhileChecking = true;
        return;
    }
    ++m_serial;
    setState(State::Replanning);
    m_typing.start(settled ? 0 : 200);
}

void PlanDialog::replan()
{
    if (const auto choices = request())
        emit replanWanted(++m_serial, *choices);
}

void PlanDialog::check()
{
    m_typing.stop();
    ++m_serial;
    m_state = State::Stale;
    const auto choices = request();
    if (!choices)
        return;
    m_editedWhileChecking = false;
    m_progress->setShares({});
    setState(State::Checking, Tone::Busy, tr("Scanning the hosts. This changes nothing on them."));
    emit planWanted(m_serial, *choices);
}

void PlanDialog::rehearse()
{
    m_rehearsing = true;
    m_progress->setShares({});
    setState(State::Checking, Tone::Busy, tr("Rehearsing, which installs nothing. The plan is made again afterwards."));
    emit rehearsalWanted();
}

void PlanDialog::followRuns(bool inProgress)
{
    if (m_kind == RunKind::Repair || m_state == State::Starting || m_rehearsing || !isVisible())
        return;
    if (!inProgress && m_awaitsRun)
        check();
    else if (inProgress)
        setState(State::Stale, Tone::Busy, tr("The plan is made again once the repair has finished."));
    m_awaitsRun = inProgress;
}

void PlanDialog::showRehearsalProgress(const QList<std::pair<Tone, int>> &shares)
{
    if (m_rehearsing)
        m_progress->setShares(shares);
}

void PlanDialog::showProgress(const PlanProgress &progress)
{
    if (m_state != State::Checking)
        return;
    // Each of the two stages fills half of the bar.
    const int done = progress.done + (progress.stage == PlanProgress::Stage::Trying ? progress.total : 0);
    m_progress->setShares({{Tone::Busy, done}, {Tone::None, 2 * progress.total - done}});
    m_status->say(Tone::Busy, tr("%1. This changes nothing on them.").arg(progress.text()));
    m_view->showWait(progress.text());
}

void PlanDialog::showThatHostsAreNeeded(int serial)
{
    if (serial != m_serial)
        return;
    if (m_settled)
        check();
    else
        setState(State::Stale, Tone::Note, tr("For this change the hosts must be asked. Press Enter, or Check again."));
}

void PlanDialog::showPlan(int serial, const Result<Plan> &plan, const TextRows &rows)
{
    if (serial != m_serial)
        return;
    m_rehearsing = false;
    if (plan)
        m_view->showPlan(*plan, rows);
    if (std::exchange(m_editedWhileChecking, false)) {
        setState(State::Replanning);
        return replan();
    }
    if (!plan) {
        setState(State::Stale, Tone::Error, plan.error().message);
        if (m_form && plan.error().id == ErrorId::WindowEnded)
            m_form->reveal("endTime");
        return;
    }
    const bool unchanged = !plan->approvedDigest.isEmpty() && plan->changes.isEmpty();
    setState(State::Ready, Tone::Good, unchanged ? tr("Nothing has changed since the plan was saved.") : QString());
}

void PlanDialog::showRefusal(const QString &text)
{
    m_rehearsing = false;
    setState(State::Ready, Tone::Error, text);
}

void PlanDialog::showNote(Tone tone, const QString &text)
{
    m_status->say(tone, text);
}

void PlanDialog::reject()
{
    if (m_state != State::Starting)
        QDialog::reject();
}

void PlanDialog::setState(State state, Tone tone, const QString &text)
{
    m_state = state;
    const bool ready = state == State::Ready;
    const bool editable = state != State::Starting && !m_rehearsing;
    const auto changes = static_cast<int>(m_view->plan().count(Intent::Change));
    m_status->say(tone, text);
    m_progress->setVisible(state == State::Checking || m_rehearsing);
    m_view->showWait(state == State::Checking && !m_rehearsing ? text : QString());
    m_view->setEnabled(ready || state == State::Replanning || m_view->plan().hosts.isEmpty());
    m_save->setEnabled(ready);
    m_report->setEnabled(ready);
    m_check->setEnabled(state != State::Checking && editable);
    const auto toRehearse = static_cast<int>(hostsToRehearse(m_view->plan()));
    const bool rehearsesFirst = hostsNotRehearsed(m_view->plan()) > 0;
    m_rehearse->setText(tr("Re&hearse %n host(s) again", nullptr, toRehearse));
    m_rehearse->setVisible(toRehearse > 0 && !rehearsesFirst);
    m_rehearse->setEnabled(ready);
    m_start->setEnabled(ready && (changes > 0 || rehearsesFirst));
    const auto jobs = static_cast<int>(m_view->plan().jobs());
    m_start->setText(rehearsesFirst ? tr("&Rehearse on %n host(s) first", nullptr, toRehearse)
                     : jobs > 0     ? Tr::tr(m_view->plan().traits().command, nullptr, jobs)
                     : changes > 0  ? tr("C&heck %n host(s)", nullptr, changes)
                                    : tr("Start"));
    m_downloadOnly->setEnabled(editable);
    m_close->setEnabled(state != State::Starting);
    if (m_form)
        m_formArea->setEnabled(editable);
    for (const char *name : {"loadProfile", "saveProfile"}) {
        if (auto *button = findChild<QPushButton *>(name))
            button->setEnabled(editable);
    }
}

} // namespace saltlift
