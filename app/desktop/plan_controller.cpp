#include "app/desktop/plan_controller.h"

#include "app/report/atomic_file.h"
#include "app/store/plan_file.h"
#include "models/json/plan_json.h"
#include "models/plan/follow_ups.h"
#include "models/views/plan_rows.h"
#include "ui/prompts.h"

#include <QFileInfo>

namespace saltlift {

PlanController::PlanController(const DesktopParts &parts, RunController &runs, ReportController &reports)
    : Controller(parts), m_runs(runs), m_reports(reports)
{
    const Actions &acts = window.acts();
    acts.on(Act::PlanUpgrade, this, [this] { planUpgrade(RunKind::Upgrade); });
    acts.on(Act::DownloadAhead, this, [this] { planUpgrade(RunKind::Download); });
    acts.on(Act::RollBackRun, this, [this] { rollBack({}); });
    acts.on(Act::RollBackHosts, this, [this] {
        // No names would mean all of them.
        if (const QStringList names = selectedHosts(); !names.isEmpty())
            rollBack(names);
    });
    acts.on(Act::OpenPlan, this, [this] {
        askFileToOpen(&window, tr("Open a plan"), tr("Plans (*.json);;All files (*)"),
                      [this](const QString &path) { openPlan(path); });
    });
    acts.on(Act::Retry, this, &PlanController::retry);
}

void PlanController::review(PlanDialog *dialog, const Planner &planner)
{
    connect(dialog, &PlanDialog::planWanted, this, [this, dialog, planner](int serial, const PlanChoices &request) {
        // Wording a large plan's rows would stall the window's thread.
        using Worded = std::pair<Result<Plan>, TextRows>;
        const auto work = [planner, request](Services &services, const auto &reply) {
            planner(services.engine, request, [reply](const Result<Plan> &plan) {
                reply({plan, plan ? planRows(*plan) : TextRows()});
            });
        };
        backend.ask<Worded>(
            dialog, work, [dialog, serial](const Worded &plan) { dialog->showPlan(serial, plan.first, plan.second); });
    });
    const QPointer<PlanDialog> guard(dialog);
    connect(dialog, &PlanDialog::startWanted, this, [this, guard](const Plan &plan) {
        m_runs.start(plan, [this, guard](const std::optional<Error> &error) {
            if (!guard)
                failed(error);
            else if (error)
                guard->showRefusal(error->message);
            else
                guard->accept();
        });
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

void PlanController::planUpgrade(RunKind kind)
{
    const auto inFleet = [this](QStringList names) {
        names.removeIf([this](const QString &name) { return !hosts.find(name)->inFleet; });
        return names;
    };
    const auto withGrains = [this](const QString &name) {
        const HostRow *row = hosts.find(name);
        return row ? row->withGrains : Host{.name = name};
    };
    const PlanScope scope{fleetNames(), inFleet(window.page().table().shownHosts()), inFleet(selectedHosts()),
                          targetChoices(fleetRows()), withGrains};
    auto *dialog = new PlanDialog(tr("Plan an upgrade"), kind, new PlanForm({kind}, scope), &window);
    dialog->offerDownload();
    review(dialog, [](Engine &engine, const PlanChoices &request, const auto &reply) {
        engine.plan(request.kind, request.hosts, request.options, reply);
    });
}

void PlanController::openPlan(const QString &path)
{
    backend.aside(
        this,
        [path]() -> Result<Plan> {
            // A pipe that nobody writes to would keep the program from ever quitting.
            if (const QFileInfo file(path); file.exists() && !file.isFile())
                return Error{"bad-plan", tr("%1 is not a file.").arg(path)};
            return readPlanFile(path);
        },
        [this, path](const Result<Plan> &saved) {
            if (!saved) {
                failed(saved.error());
                return;
            }
            auto *dialog =
                new PlanDialog(tr("Saved plan %1").arg(QFileInfo(path).fileName()), saved->kind, nullptr, &window);
            if (traitsOf(saved->kind).goesUp)
                dialog->offerDownload();
            review(dialog, [plan = *saved](Engine &engine, const PlanChoices &request, const auto &reply) {
                engine.recheck(plan, request.kind, reply);
            });
        });
}

void PlanController::retry()
{
    const Plan &plan = hosts.run()->plan();
    const PlanOptions options = retryOptions(plan);
    PlanForm *form = plan.traits().isRollout() ? new PlanForm({plan.kind, {}, options}, {}) : nullptr;
    review(new PlanDialog(tr("Retry the failed and skipped hosts"), plan.kind, form, &window),
           [id = hosts.run()->id(), options, edited = form != nullptr](Engine &engine, const PlanChoices &request,
                                                                       const auto &reply) {
               engine.planRetry(id, edited ? request.options : options, reply);
           });
}

void PlanController::rollBack(const QStringList &names)
{
    const PlanOptions options = rollbackOptions(hosts.run()->plan());
    review(new PlanDialog(tr("Roll back"), RunKind::Rollback, new PlanForm({RunKind::Rollback, names, options}, {}),
                          &window),
           [id = hosts.run()->id()](Engine &engine, const PlanChoices &request, const auto &reply) {
               engine.planRollback(id, request.hosts, request.options, reply);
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
                      backend.aside(dialog, work, [dialog, path](const Result<QString> &sum) {
                          if (sum)
                              dialog->showNote(Tone::Good, tr("Saved as %1, with the digest %2.").arg(path, *sum));
                          else
                              dialog->showNote(Tone::Error, sum.error().message);
                      });
                  });
}

} // namespace saltlift
