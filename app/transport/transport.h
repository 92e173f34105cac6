#pragma once

#include "models/base/result.h"
#include "models/fleet/host.h"
#include "models/host/access.h"

#include <QObject>

#include <chrono>
#include <functional>

namespace saltlift {

struct Call {
    QByteArray script; ///< POSIX sh, run as root. It only defines functions until its last line.
    std::chrono::milliseconds timeout = std::chrono::seconds(60); ///< For the script, once logged in.
    qsizetype outputLimit = qsizetype{4} << 20;                   ///< More than this ends the call with an error.
};

struct Reply {
    QByteArray output; ///< May begin with a login banner.
    QByteArray errors; ///< The end of standard error.
    int exitCode = 0;
    QString user; ///< Who logged in, and where, once the SSH configuration was applied.
    int port = 0;
};

using CallResult = Result<Reply, AccessError>;

/// Runs scripts on hosts as root. Used from one thread, which it never blocks.
class Transport : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Calls `done` exactly once, from the event loop and within a bounded time, unless `context` is destroyed first.
    /// Any number of calls may be pending, several to one host too. A script is never sent twice.
    virtual void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) = 0;
};

} // namespace saltlift
