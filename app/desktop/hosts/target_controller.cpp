#include "app/desktop/hosts/target_controller.h"

#include "ui/dialogs/prompts.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>

namespace saltlift {

TargetController::TargetController(const DesktopParts &parts) : Controller(parts)
{
    window.acts().on(Act::SetTarget, this, &TargetController::ask);
    connect(&backend, &Backend::fleetReplaced, this, &TargetController::load);
    connect(&backend, &Backend::runClosed, this, &TargetController::load);
}

void TargetController::load()
{
    using Loaded = std::pair<QString, QList<Milestone>>;
    const auto work = [](Services &services) -> Result<Loaded> {
        const QString &fleet = services.engine.fleetName().key;
        const auto settings = services.store.settings(fleet);
        const auto milestones = settings ? services.store.milestones(fleet) : settings.error();
        return milestones ? Result<Loaded>(Loaded(settings->target, *milestones)) : milestones.error();
    };
    backend.read(this, work, [this](const Result<Loaded> &loaded) {
        if (loaded)
            window.page().setTarget(loaded->first, loaded->second);
        else
            window.banners().post("store", Tone::Error, loaded.error().message);
    });
}

void TargetController::ask()
{
    auto *dialog = new FormDialog(
        tr("Set the target version"),
        tr("Hosts below the target count as upgradable, and new plans move to it. Setting it changes no host."),
        &window);
    auto *field = dialog->addField<QComboBox>(tr("&Version:"), "answer");
    const QString none = tr("The newest of the masters' major version");
    field->setEditable(true);
    field->setCompleter(nullptr);
    field->addItems(QStringList{none} + targetChoices(fleetRows()).releases);
    field->setCurrentText(window.page().target().isEmpty() ? none : window.page().target());
    dialog->setConfirmText(tr("Set"));
    dialog->setValidator([this, field, none] {
        const QString target = field->currentText() == none ? QString() : field->currentText().trimmed();
        if (const auto error = validate(PlanOptions{.target = target}))
            return error->message;
        backend.read(
            this, [target](Services &services) { return services.engine.setTarget(target); },
            [this](const std::optional<Error> &error) {
                if (!failed(error))
                    load();
            });
        return QString();
    });
    present(dialog);
}

} // namespace saltlift
