#include "app/desktop/hosts/source_controller.h"

#include "app/inventory/inventory.h"
#include "app/inventory/roster/roster_writer.h"
#include "app/report/atomic_file.h"
#include "models/fleet/saved/host_merge.h"
#include "models/host/address.h"
#include "ui/dialogs/paste_dialog.h"
#include "ui/dialogs/prompts.h"

#include <QFileInfo>

namespace saltlift {

namespace {

SavedFleet mergedWith(SavedFleet fleet, const Hosts &found)
{
    fleet.hosts = mergeDiscovered(fleet.imported, fleet.hosts, found);
    fleet.imported = found;
    return fleet;
}

} // namespace

SourceController::SourceController(const DesktopParts &parts, FleetController &fleets, AccessController &access)
    : Controller(parts), m_fleets(fleets), m_access(access)
{
    const Actions &acts = window.acts();
    acts.on(Act::PasteList, this, &SourceController::paste);
    acts.on(Act::ExportRoster, this, &SourceController::exportRoster);
    acts.on(Act::ImportFile, this, [this] {
        askFileToOpen(&window, tr("Import hosts"), {}, [this](const QString &path) { importFile(path, true); });
    });
    acts.on(Act::AskMaster, this, [this] {
        askLine(&window, tr("Ask a master"), tr("The master's address, as host or user@host:port:"), {},
                [this](const QString &text) {
                    const Result<Host> master = parseAddress(text);
                    if (master)
                        askMaster(*master);
                    return master ? QString() : master.error().message;
                });
    });
    acts.on(Act::ReadAgain, this, [this] {
        if (const SavedFleet &fleet = m_fleets.current(); fleet.sourceMaster)
            discover(fleet);
        else
            importFile(fleet.sourceFile, false);
    });
    connect(&window.welcome(), &WelcomePage::masterGiven, this, &SourceController::askMaster);
    connect(&backend, &Backend::accessFailed, this, [this](const AccessError &error) {
        if (error.fault == AccessFault::HostKeyUnknown && error.key)
            m_newKeys = {*error.key};
    });
}

void SourceController::importFile(const QString &path, bool save)
{
    backend.runInPool(
        this, [path] { return readInventory(path); },
        [this, path, save](const Result<Inventory> &inventory) {
            if (window.isDriving())
                return;
            if (!inventory)
                return showError(inventory.error());
            const QList<SavedFleet> &saved = m_fleets.saved();
            const auto known = std::ranges::find(saved, path, &SavedFleet::sourceFile);
            const bool isNew = known == saved.end();
            const SavedFleet fleet = mergedWith(
                isNew ? SavedFleet{.name = m_fleets.unusedName(QFileInfo(path).fileName()), .sourceFile = path}
                      : *known,
                inventory->hosts);
            if (save || !isNew)
                m_fleets.saveAndOpen(fleet);
            else
                m_fleets.open(fleet);
            showNotes(inventory->notes);
        });
}

void SourceController::askMaster(const Host &master)
{
    const QList<SavedFleet> &saved = m_fleets.saved();
    const auto known = std::ranges::find_if(saved, [&master](const SavedFleet &fleet) {
        return fleet.sourceMaster && formatAddress(*fleet.sourceMaster) == formatAddress(master);
    });
    const SavedFleet fleet = known == saved.end() ? SavedFleet{.sourceMaster = master} : *known;
    if (fleet.name.isEmpty() || fleet.name != m_fleets.current().name)
        m_fleets.open(fleet);
    discover(fleet);
}

void SourceController::discover(const SavedFleet &fleet)
{
    const Host master = *fleet.sourceMaster;
    const QString text = tr("Asking %1 for its minions…").arg(master.address);
    window.welcome().showBusy(text);
    window.say(text);
    m_newKeys.clear();
    backend.ask<Result<Hosts>>(
        this, [master](Services &services, const auto &reply) { services.engine.discover(master, reply); },
        [this, master](const Result<Hosts> &found) {
            // The operator may have edited the fleet meanwhile, or gone to another.
            if (m_fleets.current().sourceMaster == master && !window.isDriving())
                discovered(SavedFleet(m_fleets.current()), found);
        });
}

void SourceController::discovered(const SavedFleet &fleet, const Result<Hosts> &found)
{
    window.say({});
    if (found) {
        SavedFleet merged = mergedWith(fleet, *found);
        if (merged.name.isEmpty())
            merged.name = m_fleets.unusedName(fleet.sourceMaster->address);
        window.welcome().showProblem({});
        m_fleets.saveAndOpen(merged);
        window.say(tr("The master knows %n host(s).", nullptr, static_cast<int>(found->size())));
        return;
    }
    const auto giveUp = [this, named = !fleet.name.isEmpty(), error = found.error()] {
        window.welcome().showProblem(error.message);
        if (named)
            failed(error);
    };
    if (m_newKeys.isEmpty())
        giveUp();
    else
        m_access.review(m_newKeys, [this, fleet, giveUp](bool trusted) { trusted ? discover(fleet) : giveUp(); });
}

void SourceController::paste()
{
    auto *dialog = new PasteDialog(&window);
    connect(dialog, &PasteDialog::submitted, this, [this, dialog](const QString &text) {
        backend.runInPool(
            dialog, [text] { return parseInventory(text.toUtf8(), tr("The list")); },
            [this, dialog](const Result<Inventory> &inventory) {
                if (!inventory)
                    return dialog->showProblem(inventory.error().message);
                dialog->done(QDialog::Accepted);
                m_fleets.add(inventory->hosts);
                showNotes(inventory->notes);
            });
    });
    present(dialog);
}

void SourceController::exportRoster()
{
    askFileToSave(&window, tr("Export as a roster"), "roster", {{tr("salt-ssh roster"), "yaml"}},
                  [this](const QString &path, int) {
                      const auto work = [path, fleet = m_fleets.current()]() -> std::optional<Error> {
                          if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(fleet.sourceFile))
                              return Error{ErrorId::WriteFailed, tr("Saltlift never rewrites a file that it imported. "
                                                                    "Choose another name.")};
                          return writeFile(path, writeRoster(fleet.hosts));
                      };
                      backend.runInPool(this, work, [this, path](const std::optional<Error> &error) {
                          if (!failed(error))
                              window.say(tr("Wrote %1.").arg(path));
                      });
                  });
}

void SourceController::showNotes(const QStringList &notes)
{
    window.banners().withdraw("import");
    if (notes.isEmpty())
        return;
    window.banners().post("import", Tone::Note,
                          tr("The hosts were read, with %n note(s).", nullptr, static_cast<int>(notes.size())),
                          tr("Show"), [this, notes] { tell(&window, notes.join('\n')); });
}

} // namespace saltlift
