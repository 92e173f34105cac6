#include "app/desktop/hosts/fleet_controller.h"

#include "models/base/text.h"
#include "models/host/address.h"
#include "models/run/labels.h"
#include "ui/dialogs/host_dialog.h"
#include "ui/dialogs/prompts.h"

namespace saltlift {

namespace {

QSet<QString> hostNameSet(const Hosts &hosts)
{
    QSet<QString> names;
    for (const Host &host : hosts)
        names << host.name;
    return names;
}

} // namespace

FleetController::FleetController(const DesktopParts &parts, AccessController &access)
    : Controller(parts), m_access(access)
{
    const Actions &acts = window.acts();
    acts.on(Act::NewFleet, this, [this] { open({}); });
    acts.on(Act::RenameFleet, this, &FleetController::rename);
    acts.on(Act::RemoveFleet, this, &FleetController::remove);
    acts.on(Act::RemoveHosts, this, &FleetController::removeHosts);
    acts.on(Act::SetRoute, this, &FleetController::setRoute);
    acts.on(Act::RepairOneOff, this, &FleetController::askForOneOff);
    acts.on(Act::AddHost, this, [this] { editHost({}); });
    acts.on(Act::EditHost, this, [this] {
        // The saved host is edited, because the engine's copy also holds what it has learnt about the route.
        const Hosts all = m_fleet.hosts + m_oneOffs;
        if (const auto host = std::ranges::find(all, currentHost(), &Host::name); host != all.end())
            editHost(*host);
    });
    connect(&window, &MainWindow::fleetChosen, this, [this](const QString &name) {
        const auto fleet = std::ranges::find(std::as_const(m_saved), name, &SavedFleet::name);
        if (fleet != m_saved.cend() && name != m_fleet.name)
            open(*fleet);
    });
}

void FleetController::load(const std::function<void()> &done)
{
    backend.read(
        this, [](Services &services) { return services.store.fleets(); },
        [this, done](const Result<QList<SavedFleet>> &fleets) {
            if (fleets)
                m_saved = *fleets;
            else
                showError(fleets.error());
            done();
        });
}

void FleetController::openLast()
{
    const auto last = std::ranges::find(std::as_const(m_saved), preferences.lastFleet(), &SavedFleet::name);
    open(last != m_saved.cend() ? *last : m_saved.value(0));
}

void FleetController::open(const SavedFleet &fleet)
{
    m_oneOffs.clear();
    m_fleet = {};
    if (window.acts()[Act::CloseRun]->isEnabled())
        window.acts()[Act::CloseRun]->trigger();
    window.welcome().showProblem({});
    show(fleet, preferences.settings().scanOnOpening);
}

void FleetController::show(const SavedFleet &fleet, bool scanNew)
{
    QHash<QString, Host> before;
    for (const Host &host : std::as_const(m_fleet.hosts))
        before.insert(host.name, host);
    m_fleet = fleet;
    backend.setFleet(fleet.fleetName(), fleet.hosts + m_oneOffs);

    QStringList names;
    for (const SavedFleet &other : std::as_const(m_saved))
        names << other.name;
    const QString title = fleet.name.isEmpty() && !m_oneOffs.isEmpty() ? tr("One-off repair") : fleet.name;
    if (!title.isEmpty() && !names.contains(title))
        names << title;
    names.sort(Qt::CaseInsensitive);
    window.setFleets(names, title, !fleet.name.isEmpty() && (fleet.sourceMaster || !fleet.sourceFile.isEmpty()));
    if (isSaved(fleet.name))
        preferences.setLastFleet(fleet.name);

    QStringList changed;
    for (const Host &host : fleet.hosts) {
        if (scanNew && before.value(host.name) != host)
            changed << host.name;
    }
    m_access.scan(changed);
}

void FleetController::saveAndOpen(SavedFleet fleet)
{
    if (fleet.name.isEmpty())
        fleet.name = unusedName(tr("My hosts"));
    m_saved.removeIf([&fleet](const SavedFleet &other) { return other.name == fleet.name; });
    m_saved << fleet;
    writeToStore([fleet](Store &store) { return store.saveFleet(fleet); });
    if (fleet.name != m_fleet.name && fleet.fleetName().key != m_fleet.fleetName().key)
        m_fleet = {};
    const QSet<QString> names = hostNameSet(fleet.hosts);
    m_oneOffs.removeIf([&](const Host &host) { return m_fleet.name.isEmpty() || names.contains(host.name); });
    show(fleet, true);
}

void FleetController::add(const Hosts &added)
{
    const QSet<QString> names = hostNameSet(added);
    SavedFleet fleet = m_fleet.name.isEmpty() ? SavedFleet() : m_fleet;
    fleet.hosts.removeIf([&names](const Host &host) { return names.contains(host.name); });
    fleet.hosts << added;
    saveAndOpen(fleet);
}

bool FleetController::isSaved(const QString &name) const
{
    return std::ranges::find(m_saved, name, &SavedFleet::name) != m_saved.end();
}

QString FleetController::unusedName(const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; isSaved(name); ++number)
        name = QStringLiteral("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

void FleetController::editHost(const Host &host)
{
    auto *dialog = new HostDialog(host, hostNameSet(m_fleet.hosts + m_oneOffs), &window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, oldName = host.name] {
        const auto isOld = [&oldName](const Host &other) { return other.name == oldName; };
        m_fleet.hosts.removeIf(isOld);
        m_oneOffs.removeIf(isOld);
        add({dialog->host()});
    });
    present(dialog);
}

void FleetController::setRoute()
{
    askOneOf(&window, tr("Set the route"),
             tr("How should Saltlift reach this fleet's minions? Masters are always reached over SSH. To give one "
                "host another route, edit it."),
             {label(Route::Ssh), label(Route::Master), label(Route::Auto)}, [this](int chosen) {
                 SavedFleet fleet = m_fleet;
                 for (Host &host : fleet.hosts)
                     host.route = static_cast<Route>(chosen);
                 saveAndOpen(fleet);
             });
}

void FleetController::removeHosts()
{
    const QStringList names = selectedHosts();
    confirm(&window, tr("Remove %1 from this fleet? Nothing changes on any host, or in any file.").arg(someOf(names)),
            tr("Remove"), [this, gone = QSet<QString>(names.begin(), names.end())] {
                const auto isGone = [&gone](const Host &host) { return gone.contains(host.name); };
                SavedFleet fleet = m_fleet;
                m_oneOffs.removeIf(isGone);
                if (fleet.hosts.removeIf(isGone) > 0)
                    saveAndOpen(fleet);
                else
                    show(fleet, false);
            });
}

void FleetController::askForOneOff()
{
    askLine(&window, tr("Repair a host by address"),
            tr("Give the address as user@host:port. Saltlift scans the host and shows what a repair would run. The "
               "host is not saved in any fleet."),
            {}, [this](const QString &text) {
                Result<Host> host = parseAddress(text);
                if (!host)
                    return host.error().message;
                m_oneOffs.removeIf([&host](const Host &other) { return other.name == host->name; });
                if (hostNameSet(m_fleet.hosts + m_oneOffs).contains(host->name))
                    return tr("%1 is in this fleet already: repair it from its row.").arg(host->name);
                m_oneOffs << *host;
                show(m_fleet, false);
                m_access.scan({host->name});
                // This empty request is answered after the backend has sent the new row.
                backend.read(
                    this, [](Services &) { return true; },
                    [this, name = host->name](bool) { window.page().reveal(name); });
                return QString();
            });
}

void FleetController::rename()
{
    askLine(&window, tr("Rename the fleet"), {}, m_fleet.name, [this](const QString &name) {
        if (name.isEmpty())
            return tr("A fleet needs a name.");
        if (name != m_fleet.name && isSaved(name))
            return tr("Another fleet has that name.");
        SavedFleet fleet = m_fleet;
        const QString oldName = std::exchange(fleet.name, name);
        m_saved.removeIf([&oldName](const SavedFleet &other) { return other.name == oldName; });
        if (const QString from = m_fleet.fleetName().key, to = fleet.fleetName().key; from != to)
            writeToStore([from, to](Store &store) { return store.moveSettings(from, to); });
        // Saving comes before removing, so that a failure in between leaves two copies instead of none.
        saveAndOpen(fleet);
        if (oldName != name)
            removeSaved(oldName);
        return QString();
    });
}

void FleetController::remove()
{
    confirm(&window, tr("Remove this fleet from Saltlift? Its hosts, its file and the history of its runs stay."),
            tr("Remove"), [this] {
                // The settings of a file's fleet stay, because saltlift-cli -i uses them too.
                if (m_fleet.sourceFile.isEmpty())
                    writeToStore([key = m_fleet.fleetName().key](Store &store) { return store.moveSettings(key, {}); });
                removeSaved(m_fleet.name);
                open(m_saved.value(0));
            });
}

void FleetController::writeToStore(const std::function<std::optional<Error>(Store &)> &write)
{
    const auto work = [write](Services &services) { return write(services.store); };
    backend.read(this, work, [this](const std::optional<Error> &error) { failed(error); });
}

void FleetController::removeSaved(const QString &name)
{
    m_saved.removeIf([&name](const SavedFleet &fleet) { return fleet.name == name; });
    writeToStore([name](Store &store) { return store.removeFleet(name); });
}

} // namespace saltlift
