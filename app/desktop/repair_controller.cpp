#include "app/desktop/repair_controller.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "ui/prompts.h"

#include <QApplication>
#include <QClipboard>

namespace saltlift {

namespace {

// The plain repair has the shape of an offer with no price.
std::optional<Offer> offerOf(const HostRecord &record, std::optional<Choice> choice)
{
    if (!choice)
        return record.repair ? std::optional(Offer{.title = RepairController::tr("Repair"), .repair = *record.repair})
                             : std::nullopt;
    const auto offer = std::ranges::find(record.offers, *choice, &Offer::choice);
    return offer == record.offers.end() ? std::nullopt : std::optional(*offer);
}

} // namespace

RepairController::RepairController(const DesktopParts &parts, RunController &runs, PlanController &plans)
    : Controller(parts), m_runs(runs), m_plans(plans)
{
    window.acts().on(Act::Repair, this, [this] { repair(currentHost(), {}); });
    window.acts().on(Act::RepairAll, this, &RepairController::repairAll);
    window.acts().on(Act::CopyDiagnosis, this, &RepairController::copyDiagnosis);
    connect(&window.page().table(), &HostTable::repairWanted, this, [this](const QString &name) { repair(name, {}); });
    connect(&window.page().hostPane().details(), &DetailView::chosen, this,
            [this](std::optional<Choice> choice) { repair(currentHost(), choice); });
}

// A repair after a failed upgrade belongs in that ticket's report.
PlanOptions RepairController::options() const
{
    return {.ticket = hosts.run() ? hosts.run()->plan().options.ticket : QString()};
}

void RepairController::repair(const QString &name, std::optional<Choice> choice)
{
    const HostRow *row = hosts.find(name);
    const std::optional<Offer> offer = row ? offerOf(row->record, choice) : std::nullopt;
    if (!offer || m_planning || window.isDriving())
        return;
    // Until its master has been seen, a repair would neither claim that master nor be proven through it.
    const auto isScanning = [](const HostRow &other) { return other.record.scanning; };
    if (!row->record.unknownMasters.isEmpty() && std::ranges::any_of(hosts.rows(), isScanning)) {
        tell(&window, tr("The scan has not found the master of %1 yet. Try again when it has finished.").arg(name));
        return;
    }
    const Repair shown = offer->repair;
    if (!choice && shown.otherPackages.isEmpty()) {
        run(name, choice, shown);
        return;
    }
    QStringList parts{tr("%1: %2").arg(name, offer->title), offer->price};
    if (!shown.otherPackages.isEmpty())
        parts << tr("This also configures %1, which may restart their services.").arg(shown.otherPackages.join(", "));
    parts << stepList(shown.steps, row->record.facts()->manager);
    parts.removeAll(QString());
    confirm(&window, parts.join("\n\n"), offer->title, [this, name, choice, shown] { run(name, choice, shown); });
}

void RepairController::run(const QString &name, std::optional<Choice> choice, const Repair &shown)
{
    const auto work = [name, choice, shown, options = options()](Services &services) -> std::optional<Plan> {
        // A scan may have ended between the click and now.
        for (const HostRecord &record : services.engine.records()) {
            const std::optional<Offer> offer = record.host.name == name ? offerOf(record, choice) : std::nullopt;
            if (offer && offer->repair == shown)
                return services.engine.planRepair({name}, choice ? QList{*choice} : QList<Choice>(), options);
        }
        return std::nullopt;
    };
    m_planning = true;
    backend.read(this, work, [this, name](const std::optional<Plan> &plan) {
        m_planning = false;
        if (!plan) {
            tell(
                &window,
                tr("%1 has changed since its steps were shown, so nothing was run. Review its steps again.").arg(name));
        } else if (plan->count(Intent::Change) == 0) {
            tell(&window, tr("%1 cannot be repaired now. %2").arg(name, plan->hosts.value(0).reason));
        } else {
            m_runs.start(*plan, [this](const std::optional<Error> &error) {
                if (error)
                    window.banners().post("run", Tone::Error, error->message);
            });
        }
    });
}

void RepairController::repairAll()
{
    QStringList names;
    for (const HostRecord &record : fleetRecords()) {
        // A minion's way out may open only once its master is repaired.
        const auto hasRepair = [this](const QString &master) {
            return hosts.find(master) && hosts.find(master)->record.repair;
        };
        if (record.repair ||
            (record.facts() && record.has(Severity::Error) && std::ranges::any_of(record.masters, hasRepair)))
            names << record.host.name;
    }
    m_plans.review(new PlanDialog(tr("Repair all flagged hosts"), RunKind::Repair, nullptr, &window),
                   [names, options = options()](Engine &engine, const PlanChoices &, const auto &reply) {
                       reply(engine.planRepair(names, {}, options));
                   });
}

void RepairController::copyDiagnosis()
{
    QStringList texts;
    for (const QString &name : selectedHosts()) {
        const HostRow &row = *hosts.find(name);
        QString text = diagnosis(row.record);
        if (const HostRun *part = hosts.hostRun(row); part && part->result && isFailure(part->result->outcome)) {
            const PlannedHost &planned = hosts.run()->plan().hosts.at(hosts.run()->indexOf(name));
            text += '\n' + tr("%1: %2").arg(label(part->result->outcome), part->result->reason) + '\n' +
                    stepList(planned.steps, planned.manager) + '\n';
        }
        texts << printable(text);
    }
    QApplication::clipboard()->setText(texts.join('\n'));
    window.say(tr("The diagnosis of %n host(s) is on the clipboard.", nullptr, static_cast<int>(texts.size())));
}

} // namespace saltlift
