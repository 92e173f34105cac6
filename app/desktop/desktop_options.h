#pragma once

#include "app/transport/ssh/ssh_transport.h"

namespace saltlift {

/// From the command line. Each may be empty.
struct DesktopOptions {
    QString inventory;
    QString sshConfig;
    QString stateFolder;

    /// Benchmarks put a simulated fleet in its place.
    std::function<std::unique_ptr<SshTransport>(const SshOptions &)> makeTransport = [](const SshOptions &options) {
        return std::make_unique<SshTransport>(options);
    };
};

} // namespace saltlift
