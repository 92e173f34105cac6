#include "app/desktop/changes/run_controller.h"

#include "models/views/wording.h"
#include "ui/dialogs/prompts.h"

namespace saltlift {

RunController::RunController(const DesktopParts &parts, ChangeController &changes)
    : Controller(parts), m_changes(changes)
{
    window.acts().on(Act::Resume, this, [this] { askToResume(*hosts.run()); });
    connect(&changes, &ChangeController::drivenChanged, this, &RunController::showDriving);
    connect(&backend, &Backend::runOpened, this, [this] { window.banners().withdraw("run"); });
    connect(&backend, &Backend::runClosed, this, [this](const QString &, const QString &problem) {
        if (!problem.isEmpty())
            window.banners().post("run", Tone::Error, problem);
    });
}

void RunController::start(const Plan &plan, const Started &done)
{
    launch([plan](Engine &engine, bool takeOver, const auto &reply) { engine.start(plan, takeOver, reply); }, plan,
           false, done);
}

void RunController::setQueued(const QStringList &names, bool queued)
{
    const QSet<QString> named(names.begin(), names.end());
    m_queued = queued ? m_queued + named : m_queued - named;
    hosts.setQueued(m_queued);
}

void RunController::setStarting(const Plan &plan, bool starting)
{
    const bool repair = plan.kind == RunKind::Repair;
    QStringList names;
    for (const Wave &wave : repair ? plan.waves : QList<Wave>())
        names << wave.hosts;
    (repair ? m_repairsStarting : m_othersStarting) += starting ? 1 : -1;
    setQueued(names, starting);
    showDriving();
}

void RunController::offerTakeOver(const Error &refusal, const std::function<void(bool)> &decided)
{
    if (refusal.id != ErrorId::Leased)
        return decided(false);
    confirm(
        dialogParent(),
        refusal.message + "\n\n" +
            tr("Take over only if you know that the other run is dead, or have agreed it with its operator. "
               "The other run can then start nothing more on these hosts."),
        tr("Take over"), [decided] { decided(true); }, [decided] { decided(false); });
}

void RunController::launch(const Launch &startRun, const Plan &plan, bool takeOver, const Started &done)
{
    setStarting(plan, true);
    const auto work = [startRun, takeOver](Services &services, const auto &reply) {
        startRun(services.engine, takeOver, reply);
    };
    backend.ask<Result<QString>>(this, work, [=, this](const Result<QString> &id) {
        setStarting(plan, false);
        done(id ? std::nullopt : std::optional(id.error()));
        if (id)
            return;
        offerTakeOver(id.error(), [=, this](bool accepted) {
            if (accepted)
                launch(startRun, plan, true, done);
        });
    });
}

void RunController::showDriving()
{
    const auto driven = m_changes.driven();
    const bool driving = !driven.isEmpty() || m_repairsStarting + m_othersStarting > 0;
    const bool changed = window.isDriving() != driving;
    window.setDriving(driving, m_othersStarting == 0 && std::ranges::all_of(driven, [](const RunState *run) {
                                   return run->plan().kind == RunKind::Repair;
                               }));
    if (changed)
        emit drivingChanged(driving);
}

void RunController::offerUnfinishedRun()
{
    const QList<RunSummary> &runs = m_changes.runs();
    const auto run = std::ranges::find_if(runs, [](const RunSummary &each) { return !each.finished.isValid(); });
    if (run == runs.end())
        return;
    const QString id = run->id;
    // The run is opened because a scan alone would mistake its jobs for somebody else's package manager.
    if (changeWith(runs, {}).first().id == changeWith(runs, id).first().id)
        m_changes.open(id, [this] { window.page().setFilter({HostFilter::Kind::InRun}); });
    if (run->driven)
        return;
    window.banners().post("run", Tone::Warning,
                          tr("The run that %1 started on %2 is unfinished: %3 of %n host(s) done.", nullptr, run->hosts)
                              .arg(run->who, shortTime(run->started), QString::number(run->succeeded)),
                          tr("Resume…"), [this, id] {
                              m_changes.open(id, [this, id] {
                                  if (const RunState *loaded = hosts.runs().find(id))
                                      askToResume(*loaded);
                              });
                          });
}

void RunController::askToResume(const RunState &run)
{
    const Launch startRun = [id = run.id()](Engine &engine, bool takeOver, const auto &reply) {
        engine.resume(id, takeOver, reply);
    };
    confirm(&window,
            tr("Resume this run? Saltlift finds the jobs that had begun, and then goes on with the hosts that were "
               "not reached. No job runs twice."),
            tr("Resume"), [this, startRun, plan = run.plan()] {
                launch(startRun, plan, false, [this](const std::optional<Error> &error) {
                    if (error)
                        window.banners().post("run", Tone::Error, error->message);
                });
            });
}

} // namespace saltlift
