#include "app/desktop/changes/steering_controller.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "ui/change/approval_dialog.h"
#include "ui/change/limits_dialog.h"
#include "ui/dialogs/prompts.h"

namespace saltlift {

SteeringController::SteeringController(const DesktopParts &parts, ChangeController &changes)
    : Controller(parts), m_changes(changes)
{
    // These actions are only enabled while a run is in view.
    const Actions &acts = window.acts();
    acts.on(Act::Pause, this, [this] {
        request(hosts.run()->id(), {hosts.run()->isPaused() ? Event(events::Unpaused{}) : Event(events::Paused{})});
    });
    acts.on(Act::Approve, this, &SteeringController::askForApproval);
    acts.on(Act::ChangeLimits, this, &SteeringController::askForLimits);
    acts.on(Act::Rejoin, this, [this] { rejoin(selectedHosts()); });
    connect(&window.page().causes(), &CauseList::actionWanted, this, [this](const CauseGroup &group) {
        if (group.cause.id == rejoinCause)
            rejoin(group.hosts);
    });
    acts.on(Act::Stop, this, [this] {
        confirm(&window, tr("Stop this run? The hosts in progress finish, and the others are skipped."),
                tr("Stop the run"), [this, run = hosts.run()->id()] { request(run, {events::StopRequested{}}); });
    });
    for (const auto &[act, decision] :
         {std::pair(Act::RestoreSetting, Stragglers::Restore), std::pair(Act::KeepSetting, Stragglers::Keep)}) {
        acts.on(act, this,
                [this, chosen = decision] { request(hosts.run()->id(), {events::StragglersDecided{chosen}}); });
    }
    acts.on(Act::MoveHosts, this, &SteeringController::moveHosts);
    acts.on(Act::LeaveOut, this, &SteeringController::leaveOut);
}

void SteeringController::request(const QString &run, const Events &events)
{
    const auto work = [run, events](Services &services) -> std::optional<Error> {
        for (const Event &event : events) {
            if (auto error = services.engine.request(run, event))
                return error;
        }
        return std::nullopt;
    };
    backend.read(this, work, [this](const std::optional<Error> &error) {
        if (!failed(error))
            m_changes.refresh();
    });
}

void SteeringController::askForApproval()
{
    const RunState &run = *hosts.run();
    if (run.status() != RunStatus::AwaitingApproval)
        return;
    auto *dialog = new ApprovalDialog(run, &window);
    connect(&window.page(), &FleetPage::changed, dialog,
            [this, dialog, id = run.id()] { dialog->follow(hosts.runs().find(id)); });
    connect(dialog, &ApprovalDialog::stopWanted, window.acts()[Act::Stop], &QAction::trigger);
    connect(dialog, &QDialog::accepted, this,
            [this, id = run.id(), wave = run.currentWave()] { request(id, {events::Approved{.wave = wave}}); });
    present(dialog);
}

void SteeringController::askForLimits()
{
    auto *dialog = new LimitsDialog(*hosts.run(), &window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, id = hosts.run()->id(), before = hosts.run()->limits()] {
        if (dialog->limits() != before)
            request(id, {events::LimitsChanged{.limits = dialog->limits()}});
    });
    present(dialog);
}

void SteeringController::rejoin(const QStringList &names)
{
    Events events;
    for (const QString &name : names) {
        if (hosts.find(name) && hosts.runs().mayRejoin(hosts.find(name)->part))
            events << events::Rejoined{.host = name};
    }
    if (!events.isEmpty())
        request(hosts.run()->id(), events);
}

QStringList SteeringController::waitingHosts(bool onlyMinions) const
{
    const RunState &run = *hosts.run();
    QStringList names = selectedHosts();
    names.removeIf([&](const QString &name) {
        const int index = run.indexOf(name);
        return index < 0 || run.hosts().at(index).phase != Phase::Waiting ||
               (onlyMinions && run.plan().hosts.at(index).stage != Stage::Minions);
    });
    return names;
}

void SteeringController::moveHosts()
{
    const RunState &run = *hosts.run();
    const QStringList names = waitingHosts(true);
    if (names.isEmpty())
        return tell(&window, tr("Only minions that are still waiting can be moved, and none of those is selected."));
    QList<int> waves;
    QStringList captions;
    for (int wave = run.currentWave(); wave < run.waves().size(); ++wave) {
        if (run.plan().waves.at(wave).takesMinions()) {
            waves << wave;
            captions << waveLabel(run.plan(), wave);
        }
    }
    askOneOf(&window, tr("Move to a wave"), tr("Move %1 to:").arg(someOf(names)), captions,
             [this, id = run.id(), names, waves](int chosen) {
                 Events events;
                 for (const QString &name : names)
                     events << events::Moved{.host = name, .wave = waves.value(chosen, -1)};
                 request(id, events);
             });
}

void SteeringController::leaveOut()
{
    const QStringList names = waitingHosts(false);
    if (names.isEmpty())
        return tell(&window, tr("Only hosts that are still waiting can be left out, and none of those is selected."));
    Events events;
    for (const QString &name : names)
        events << events::LeftOut{.host = name};
    confirm(&window, tr("Leave %1 out of this run?").arg(someOf(names)), tr("Leave out"),
            [this, id = hosts.run()->id(), events] { request(id, events); });
}

} // namespace saltlift
