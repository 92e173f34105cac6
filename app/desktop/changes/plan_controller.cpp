#include "app/desktop/changes/plan_controller.h"

#include "app/desktop/changes/window_operator.h"
#include "app/inventory/profile.h"
#include "app/report/atomic_file.h"
#include "app/store/plan_file.h"
#include "models/change/change.h"
#include "models/change/follow_ups.h"
#include "models/json/plan_json.h"
#include "models/options/option_writer.h"
#include "models/views/changes/plan_rows.h"
#include "models/views/changes/run_headline.h"
#include "ui/dialogs/prompts.h"

#include <QFileInfo>

namespace saltlift {

namespace {

// Reading a pipe that nobody writes to would keep the program from ever quitting.
std::optional<Error> checkIsNoPipe(const QString &path)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        return Error{ErrorId::BadUsage, PlanController::tr("%1 is not a file.").arg(path)};
    return std::nullopt;
}

Result<PlanOptions> readProfileOptions(const QString &path, const PlanOptions &base)
{
    const auto error = checkIsNoPipe(path);
    const auto texts = error ? *error : readProfile(path);
    if (!texts)
        return texts.error();
    OptionReader reader(*texts);
    const PlanOptions options = reader.planOptions(base);
    return reader.error() ? *reader.error() : Result<PlanOptions>(options);
}

} // namespace

PlanController::PlanController(const DesktopParts &parts, RunController &runs, ReportController &reports)
    : Controller(parts), m_runs(runs), m_reports(reports)
{
    const Actions &acts = window.acts();
    acts.on(Act::PlanUpgrade, this, [this] { planUpgrade(RunKind::Upgrade); });
    acts.on(Act::Rehearse, this, [this] { planUpgrade(RunKind::Rehearsal); });
    acts.on(Act::DownloadAhead, this, [this] { planUpgrade(RunKind::Download); });
    acts.on(Act::RollBackRun, this, [this] { rollBack({}); });
    acts.on(Act::RollBackHosts, this, [this] {
        // An empty list would roll back every host.
        if (const QStringList names = selectedHosts(); !names.isEmpty())
            rollBack(names);
    });
    acts.on(Act::OpenPlan, this, [this] {
        askFileToOpen(&window, tr("Open a plan"), tr("Plans (*.json);;All files (*)"),
                      [this](const QString &path) { openPlan(path); });
    });
    acts.on(Act::Retry, this, &PlanController::retry);
}

void PlanController::connectToWorkflow(PlanDialog *dialog, const Completer &complete)
{
    auto *windowOperator = new WindowOperator(backend, m_runs);
    connect(dialog, &PlanDialog::planWanted, windowOperator, [=](int serial, const ChangeRequest &request) {
        windowOperator->request(serial, complete(request), true);
    });
    connect(dialog, &PlanDialog::replanWanted, windowOperator, [=](int serial, const ChangeRequest &request) {
        windowOperator->request(serial, complete(request), false);
    });
    connect(dialog, &PlanDialog::rehearsalWanted, windowOperator,
            [windowOperator] { windowOperator->proceed({.rehearseAgain = true}); });
    connect(dialog, &QDialog::rejected, windowOperator, &WindowOperator::leave);
    connect(dialog, &PlanDialog::startWanted, windowOperator, [this, dialog, windowOperator](const Plan &plan) {
        if (plan.kind != RunKind::Repair || !window.isDriving())
            return windowOperator->proceed();
        // This repair has to wait for another run, and its dialog must not block the window meanwhile.
        startWithoutDialog(windowOperator);
        dialog->accept();
    });
    connect(windowOperator, &WindowOperator::proposed, dialog,
            [this, dialog](int serial, const Proposal &proposal, const TextRows &rows) {
                if (proposal.needsHosts)
                    dialog->showThatHostsAreNeeded(serial);
                else
                    showPlan(dialog, serial, proposal.plan, rows);
            });
    connect(windowOperator, &WindowOperator::refused, dialog, &PlanDialog::showRefusal);
    connect(windowOperator, &WindowOperator::started, dialog, &QDialog::accept);
    connect(&backend, &Backend::planProgressed, dialog, &PlanDialog::showProgress);
}

void PlanController::startWithoutDialog(WindowOperator *windowOperator)
{
    connect(windowOperator, &WindowOperator::refused, this,
            [this](const QString &why) { window.banners().post("run", Tone::Error, why); });
    windowOperator->proceedAndLeave();
}

void PlanController::showPlan(PlanDialog *dialog, int serial, const Result<Plan> &plan, const TextRows &rows)
{
    dialog->showPlan(serial, plan, rows);
    QStringList repairable;
    const Plan &shown = dialog->view().plan();
    for (const PlannedHost &planned : shown.hosts) {
        const HostRow *row =
            planned.intent == Intent::HeldBack || planned.onlyProves() ? hosts.find(planned.host.name) : nullptr;
        if (row && row->record.repair && hosts.mayRepair(*row) && shown.kind != RunKind::Repair)
            repairable << planned.host.name;
    }
    dialog->view().offerRepairOf(repairable);
}

void PlanController::review(PlanDialog *dialog, const Completer &complete)
{
    connectToWorkflow(dialog, complete);
    const QPointer<PlanDialog> guard(dialog);
    connect(dialog, &PlanDialog::loadProfileWanted, this, [this, dialog] { loadProfile(dialog); });
    connect(dialog, &PlanDialog::saveProfileWanted, this, [this, dialog] { saveProfile(dialog); });
    connect(&dialog->view(), &PlanView::repairWanted, this, &PlanController::reviewRepair);
    connect(&m_runs, &RunController::drivingChanged, dialog, &PlanDialog::followRuns);
    connect(&window.page(), &FleetPage::changed, dialog, [this, dialog] {
        if (hosts.run())
            dialog->showRehearsalProgress(runShares(*hosts.run()));
    });
    connect(dialog, &PlanDialog::saveWanted, this, [this, dialog](const Plan &plan) { save(dialog, plan); });
    connect(dialog, &PlanDialog::reportWanted, this, [this, guard](const Plan &plan) {
        m_reports.exportPlan(plan, [guard](const QString &path) {
            if (guard)
                guard->showNote(Tone::Good, tr("Wrote %1.").arg(path));
        });
    });
    present(dialog);
    dialog->check();
}

PlanOptions PlanController::repairOptions() const
{
    return {.ticket = hosts.run() ? hosts.run()->plan().options.ticket : QString()};
}

void PlanController::reviewRepair(const QStringList &names)
{
    review(new PlanDialog(tr("Repair"), RunKind::Repair, new PlanForm({RunKind::Repair, names, repairOptions()}, {}),
                          dialogParent()));
}

void PlanController::loadProfile(PlanDialog *dialog)
{
    askFileToOpen(dialog, tr("Load a profile"), tr("Profiles (*.yaml *.yml);;All files (*)"),
                  [this, dialog](const QString &path) {
                      const PlanOptions base = optionsOfOneRun(dialog->options().value_or(PlanOptions()));
                      const auto work = [path, base] { return readProfileOptions(path, base); };
                      backend.runInPool(dialog, work, [dialog](const Result<PlanOptions> &options) {
                          if (options)
                              dialog->setOptions(*options);
                          else
                              tell(dialog, options.error().message);
                      });
                  });
}

void PlanController::saveProfile(PlanDialog *dialog)
{
    const auto options = dialog->options();
    if (!options)
        return;
    askFileToSave(dialog, tr("Save as a profile"), "saltlift-profile", {{tr("Profile"), "yaml"}},
                  [this, dialog, options](const QString &path, int) {
                      backend.runInPool(
                          dialog, [path, options] { return writeFile(path, writeProfile(*options)); },
                          [dialog, path](const std::optional<Error> &error) {
                              dialog->showNote(error ? Tone::Error : Tone::Good,
                                               error ? error->message : tr("Wrote %1.").arg(path));
                          });
                  });
}

void PlanController::planUpgrade(RunKind kind)
{
    // A plan after a rehearsal keeps the rehearsed version, so that the verdict is not mistaken for that of another
    // version.
    const auto work = [](Services &services) -> Result<PlanOptions> {
        const auto settings = services.store.settings(services.engine.fleetName().key);
        if (!settings)
            return settings.error();
        const std::optional<Change> draft = services.engine.draft();
        return draft ? draft->appliedTo(settings->optionsForPlan(true)) : settings->optionsForPlan(true);
    };
    backend.read(this, work, [this, kind](const Result<PlanOptions> &options) {
        if (!options)
            showError(options.error());
        else if (dialogParent() == &window)
            openForm(kind, *options);
    });
}

void PlanController::openForm(RunKind kind, const PlanOptions &options)
{
    // A filter by cause or by run does not select hosts for an upgrade, so its hosts are not offered as a scope.
    const HostFilter &filter = window.page().shown().filter();
    const bool offerShownHosts = window.page().table().isVisible() && !filter.isAboutCauses() && !filter.isAboutRuns();
    const PlanScope scope{fleetNames(),
                          offerShownHosts ? onlyInFleet(window.page().table().shownHosts()) : QStringList(),
                          onlyInFleet(selectedHosts()), targetChoices(fleetRows()), true};
    auto *dialog = new PlanDialog(kind == RunKind::Rehearsal ? tr("Rehearse an upgrade") : tr("Plan an upgrade"), kind,
                                  new PlanForm({kind, {}, options}, scope), &window);
    if (kind != RunKind::Rehearsal)
        dialog->offerDownload();
    review(dialog);
}

void PlanController::openPlan(const QString &path)
{
    const auto work = [path]() -> Result<Plan> {
        const auto error = checkIsNoPipe(path);
        return error ? *error : readPlanFile(path);
    };
    backend.runInPool(this, work, [this, path](const Result<Plan> &saved) {
        if (!saved)
            return showError(saved.error());
        auto *dialog =
            new PlanDialog(tr("Saved plan %1").arg(QFileInfo(path).fileName()), saved->kind, nullptr, &window);
        if (saved->kind == RunKind::Upgrade)
            dialog->offerDownload();
        review(dialog, [plan = *saved](const ChangeRequest &request) {
            return ChangeRequest{.kind = request.kind, .basis = plan};
        });
    });
}

void PlanController::retry()
{
    const Plan &plan = hosts.run()->plan();
    const PlanOptions options = retryOptions(*hosts.run());
    PlanForm *form = plan.traits().isRollout ? new PlanForm({plan.kind, {}, options}, {}) : nullptr;
    review(new PlanDialog(tr("Retry the failed and skipped hosts"), plan.kind, form, &window),
           [id = hosts.run()->id(), options, edited = form != nullptr](const ChangeRequest &request) {
               return ChangeRequest{
                   .kind = request.kind, .options = edited ? request.options : options, .basis = RetryOf{id}};
           });
}

void PlanController::rollBack(const QStringList &names)
{
    QStringList upgrades;
    PlanOptions options;
    for (const QString &id : idsOf(changeWith(m_runs.changes().runs(), hosts.run()->id()))) {
        if (const RunState *run = hosts.runs().find(id); run && run->plan().kind == RunKind::Upgrade) {
            upgrades << id;
            options = rollbackOptions(run->plan());
        }
    }
    if (upgrades.isEmpty())
        return;
    review(new PlanDialog(tr("Roll back"), RunKind::Rollback, new PlanForm({RunKind::Rollback, names, options}, {}),
                          &window),
           [upgrades](ChangeRequest request) {
               request.basis = RollbackOf{upgrades};
               return request;
           });
}

void PlanController::save(PlanDialog *dialog, const Plan &plan)
{
    askFileToSave(dialog, tr("Save the plan"), "saltlift-plan", {{tr("Plan"), "json"}},
                  [this, dialog, plan](const QString &path, int) {
                      const auto work = [plan, path]() -> Result<QString> {
                          if (const auto error = writeFile(path, planToJson(plan)))
                              return *error;
                          return digest(plan);
                      };
                      backend.runInPool(dialog, work, [dialog, path](const Result<QString> &sum) {
                          if (sum)
                              dialog->showNote(Tone::Good, tr("Saved as %1, with the digest %2.").arg(path, *sum));
                          else
                              dialog->showNote(Tone::Error, sum.error().message);
                      });
                  });
}

} // namespace saltlift
