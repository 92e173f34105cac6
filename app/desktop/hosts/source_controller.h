#pragma once

#include "app/desktop/hosts/fleet_controller.h"

namespace saltlift {

/// Imports hosts from a master, a file or a pasted list, and exports them as a roster.
class SourceController : public Controller
{
    Q_OBJECT

public:
    SourceController(const DesktopParts &parts, FleetController &fleets, AccessController &access);

    /// A file from the command line is only saved as a fleet once the operator edits it.
    void importFile(const QString &path, bool save);

private:
    void askMaster(const Host &master);
    void discover(const SavedFleet &fleet);
    void discovered(const SavedFleet &fleet, const Result<Hosts> &found);
    void paste();
    void exportRoster();
    void showNotes(const QStringList &notes);

    FleetController &m_fleets;
    AccessController &m_access;
    QList<OfferedKey> m_newKeys; ///< The unknown host keys found since a master was last asked.
};

} // namespace saltlift
