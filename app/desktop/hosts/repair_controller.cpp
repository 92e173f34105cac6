#include "app/desktop/hosts/repair_controller.h"

#include "app/desktop/changes/window_operator.h"
#include "models/base/text.h"
#include "models/run/labels.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/source_dialog.h"

#include <QApplication>
#include <QClipboard>

namespace saltlift {

RepairController::RepairController(const DesktopParts &parts, RunController &runs, PlanController &plans)
    : Controller(parts), m_runs(runs), m_plans(plans)
{
    window.acts().on(Act::Repair, this, [this] { repair({currentHost()}, {}); });
    window.acts().on(Act::RepairAll, this, &RepairController::repairAll);
    window.acts().on(Act::CopyDiagnosis, this, &RepairController::copyDiagnosis);
    connect(&window.page().causes(), &CauseList::actionWanted, this, [this](const CauseGroup &group) {
        if (group.cause.id != rejoinCause)
            repair(group.hosts, group.cause.choice);
    });
    connect(&window.page().inspector().details(), &DetailView::chosen, this,
            [this](std::optional<Choice> choice) { repair({currentHost()}, choice); });
}

void RepairController::repair(const QStringList &names, std::optional<Choice> choice)
{
    const bool scanning = window.page().summary().scanning > 0;
    ShownRepairs shown;
    QStringList otherPackages;
    for (const QString &name : names) {
        const HostRow *row = hosts.find(name);
        const Repair *steps = row && hosts.mayRepair(*row) ? repairOf(row->record, choice) : nullptr;
        if (!steps)
            continue;
        // Until its master has been scanned, a repair could neither lease that master nor be checked through it.
        if (scanning && !row->record.unknownMasters.isEmpty())
            return tell(&window,
                        tr("The scan has not found the master of %1 yet. Try again when it has finished.").arg(name));
        shown.insert(name, *steps);
        otherPackages << steps->otherPackages;
    }
    if (shown.isEmpty())
        return;
    if (!choice && otherPackages.isEmpty())
        return run(shown, choice);

    otherPackages.removeDuplicates();
    const HostRecord &first = hosts.find(shown.firstKey())->record;
    const Offer offer =
        choice ? *std::ranges::find(first.offers, *choice, &Offer::choice) : Offer{.title = tr("Repair")};
    QStringList parts{tr("%1: %2").arg(someOf(shown.keys()), offer.title), offer.price};
    if (!otherPackages.isEmpty())
        parts << tr("This also configures %1, which may restart their services.").arg(otherPackages.join(", "));
    if (choice == Choice::MoveSource)
        return askForSource(shown, parts.join("\n\n"));
    for (auto entry = shown.cbegin(); entry != shown.cend(); ++entry)
        parts << stepList(entry->steps, hosts.find(entry.key())->record.facts()->manager);
    parts.removeAll(QString());
    parts.removeDuplicates();
    confirm(&window, parts.join("\n\n"), offer.title, [this, choice, shown] { run(shown, choice); });
}

void RepairController::askForSource(const ShownRepairs &shown, const QString &explanation)
{
    QList<SourceDialog::Change> changes;
    for (auto entry = shown.cbegin(); entry != shown.cend(); ++entry) {
        if (const SourceDialog::Change change(entry->steps, hosts.find(entry.key())->record.facts()->manager);
            !changes.contains(change))
            changes << change;
    }
    auto *dialog = new SourceDialog(explanation, changes, &window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, shown] { run(shown, Choice::MoveSource, dialog->source()); });
    present(dialog);
}

void RepairController::run(const ShownRepairs &shown, std::optional<Choice> choice, const PackageSource &mirror)
{
    PlanOptions options = m_plans.repairOptions();
    options.mirror = mirror;
    // A scan may have ended between the click and now.
    const auto unchanged = [choice, shown](Services &services) {
        QStringList same;
        for (const HostRecord &record : services.engine.records()) {
            const Repair *steps = shown.contains(record.host.name) ? repairOf(record, choice) : nullptr;
            if (steps && *steps == shown.value(record.host.name))
                same << record.host.name;
        }
        return same;
    };
    auto *windowOperator = new WindowOperator(backend, m_runs);
    connect(
        windowOperator, &WindowOperator::proposed, this,
        [this, windowOperator, names = shown.keys()](int, const Proposal &proposal) {
            m_runs.setQueued(names, false);
            if (!proposal.plan) {
                tell(&window, proposal.plan.error().message);
                return windowOperator->leave();
            }
            const Plan &plan = *proposal.plan;
            QStringList changed = names;
            for (const PlannedHost &planned : plan.hosts)
                changed.removeOne(planned.host.name);
            if (!changed.isEmpty())
                tell(&window,
                     tr("%1 has changed since its steps were shown, so nothing was run there. Review its steps again.")
                         .arg(someOf(changed)));
            else if (plan.count(Intent::Change) == 0)
                tell(&window,
                     tr("%1 cannot be repaired now. %2").arg(someOf(names), plan.hosts.value(0).reason.text()));
            if (plan.count(Intent::Change) == 0)
                windowOperator->leave();
            else
                m_plans.startWithoutDialog(windowOperator);
        });
    m_runs.setQueued(shown.keys(), true);
    window.page().refresh();
    windowOperator->begin([=](Services &services) {
        return ChangeRequest{
            RunKind::Repair, unchanged(services), options, {}, choice ? QList{*choice} : QList<Choice>()};
    });
}

void RepairController::repairAll()
{
    QStringList names;
    for (const HostRecord &record : fleetRecords()) {
        // A minion may become repairable only after its master is repaired.
        const auto hasRepair = [this](const QString &master) {
            return hosts.find(master) && hosts.find(master)->record.repair;
        };
        if (record.repair ||
            (record.facts() && record.has(Severity::Error) && std::ranges::any_of(record.masters, hasRepair)))
            names << record.host.name;
    }
    names.removeIf([this](const QString &name) {
        return !hosts.mayRepair(*hosts.find(name)) || window.page().shown().leftOut().contains(name);
    });
    m_plans.reviewRepair(names);
}

void RepairController::copyDiagnosis()
{
    QStringList texts;
    for (const QString &name : selectedHosts()) {
        const HostRow &row = *hosts.find(name);
        QString text = diagnosis(row.record);
        if (hasFailed(row)) {
            text += '\n' + tr("%1: %2").arg(label(row.part.result()->outcome), row.part.result()->reason.text()) +
                    '\n' + stepList(row.part.planned().steps, row.part.planned().manager) + '\n';
        }
        texts << printable(text);
    }
    QApplication::clipboard()->setText(texts.join('\n'));
    window.say(tr("The diagnosis of %n host(s) is on the clipboard.", nullptr, static_cast<int>(texts.size())));
}

} // namespace saltlift
