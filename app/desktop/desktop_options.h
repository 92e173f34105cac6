#pragma once

#include "app/transport/ssh/ssh_transport.h"

namespace saltlift {

/// The options from the command line. Each may be empty.
struct DesktopOptions {
    QString inventory;
    QString sshConfig;
    QString stateFolder;

    /// Benchmarks replace this to use a simulated fleet.
    std::function<std::unique_ptr<SshTransport>(const SshOptions &)> makeTransport = [](const SshOptions &options) {
        return std::make_unique<SshTransport>(options);
    };
};

} // namespace saltlift
