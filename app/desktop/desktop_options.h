#pragma once

#include <QString>

namespace saltlift {

/// From the command line. Each may be empty.
struct DesktopOptions {
    QString inventory;
    QString sshConfig;
    QString stateFolder;
};

} // namespace saltlift
