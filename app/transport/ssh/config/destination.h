#pragma once

#include "models/base/message.h"
#include "models/base/result.h"
#include "models/host/host.h"

namespace saltlift::ssh {

/// What one would type after `ssh`. Every part has been checked, so that none can be taken for an option or mean
/// anything to a shell.
struct Destination {
    QString address;
    QString user;
    int port = 0;

    bool operator==(const Destination &) const = default;
};

Result<Destination, Message> destinationOf(const Host &host);

/// Reads a ProxyJump value: `[ssh://][user@]host[:port]`, separated by commas, the nearest first.
Result<QList<Destination>, Message> parseJumps(const QString &jumps);

/// The end of an ssh command line.
QStringList sshArguments(const Destination &destination);

} // namespace saltlift::ssh
