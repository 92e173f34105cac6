#pragma once

#include "app/desktop/backend.h"
#include "app/desktop/system/preferences.h"
#include "ui/window/main_window.h"

namespace saltlift {

struct DesktopParts {
    MainWindow &window;
    HostTableModel &hosts;
    Backend &backend;
    Preferences &preferences;
};

/// Connects one area of the window to the services. Its code runs in the window's thread. The exception is the work
/// that it hands to the backend, which must capture by value only.
class Controller : public QObject, protected DesktopParts
{
public:
    explicit Controller(const DesktopParts &parts) : DesktopParts(parts) {}

protected:
    QString currentHost() const { return window.page().table().currentHost(); }
    QStringList selectedHosts() const { return window.page().table().selectedHosts(); }
    QList<const HostRow *> fleetRows() const;
    HostRecords fleetRecords() const;
    QStringList fleetNames() const;
    /// Drops the hosts that are in the table only because a run names them.
    QStringList onlyInFleet(QStringList names) const;
    /// The parent for a new dialog: the active modal dialog, or else the window.
    QWidget *dialogParent() const;
    void showError(const Error &error) const;
    /// Shows the error, if there is one, and returns whether there was.
    bool failed(const std::optional<Error> &error) const;
};

} // namespace saltlift
