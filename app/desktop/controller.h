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

/// Ties one area of the window to the services. All of its code runs in the window's thread, but for the work that it
/// hands to the backend, which must capture values only.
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
    /// The dialog in front, or else the window: what a question must be put over.
    QWidget *front() const;
    /// Says whether there was an error, after showing it.
    bool failed(const std::optional<Error> &error) const;
};

} // namespace saltlift
