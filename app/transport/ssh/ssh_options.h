#pragma once

#include <QString>

#include <chrono>

namespace saltlift {

struct SshOptions {
    QString configFile; ///< As for ssh -F.
    int atOnce = 64;    ///< Logins in progress.
    std::chrono::milliseconds connectTimeout = std::chrono::seconds(15);
    bool canAsk = false; ///< Whether there is an operator to answer SshTransport::secretNeeded.
    bool useKeychain = true;
    QString fleet; ///< Keeps one fleet's remembered group and fleet passwords from the hosts of another.
};

} // namespace saltlift
