#pragma once

#include "app/desktop/hosts/access_controller.h"

namespace saltlift {

/// The saved fleets, the one that is open, and edits to its hosts.
class FleetController : public Controller
{
    Q_OBJECT

public:
    FleetController(const DesktopParts &parts, AccessController &access);

    /// Reads the saved fleets, then calls `done`.
    void load(const std::function<void()> &done);
    void openLast();
    /// A fleet with no name shows the welcome page.
    void open(const SavedFleet &fleet);
    /// Opens a fleet that may be new or changed, names it uniquely if it is new, and saves it.
    void saveAndOpen(SavedFleet fleet);
    /// Adds to the open fleet, or makes one. Hosts of the same name are replaced.
    void add(const Hosts &added);

    const SavedFleet &current() const { return m_fleet; }
    const QList<SavedFleet> &saved() const { return m_saved; }
    QString unusedName(const QString &wanted) const;

private:
    void show(const SavedFleet &fleet, bool scanNew);
    bool isSaved(const QString &name) const;
    void editHost(const Host &host);
    void removeHosts();
    void setRoute();
    void askForOneOff();
    void rename();
    void remove();
    void writeToStore(const std::function<std::optional<Error>(Store &)> &write);
    void removeSaved(const QString &name);

    AccessController &m_access;
    QList<SavedFleet> m_saved;
    SavedFleet m_fleet;
    Hosts m_oneOffs; ///< These are in the table only for a repair, and are never saved.
};

} // namespace saltlift
