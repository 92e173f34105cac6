#pragma once

#include "models/base/result.h"
#include "models/host/access.h"
#include "models/host/host.h"

#include <QObject>

#include <chrono>
#include <functional>

namespace saltlift {

/// What a call is for, which decides its way to a host that has more than one.
enum class Purpose {
    Work,
    Scan,        ///< It tries the master anew, and may ask the operator for what a login needs.
    Watch,       ///< Of a job, during which the minion restarts.
    Confidential ///< Never published.
};

struct Call {
    QByteArray script; ///< POSIX sh, run as root. It only defines functions until its last line.
    std::chrono::milliseconds timeout = std::chrono::seconds(60); ///< For the script, once logged in.
    qsizetype outputLimit = qsizetype{4} << 20;                   ///< More than this ends the call with an error.
    Purpose purpose = Purpose::Work;
};

/// What a minion says of itself beside a script's output.
struct MinionAnswer {
    QString master;
    QString version;
    QMap<QString, QStringList> grains;
};

struct Reply {
    QByteArray output; ///< May begin with a login banner.
    QByteArray errors; ///< The end of standard error.
    int exitCode = 0;
    QString user; ///< Who logged in, and where, once the SSH configuration was applied.
    int port = 0;
    std::optional<MinionAnswer> minion; ///< If it came through a master.
};

using CallResult = Result<Reply, AccessError>;

/// Runs scripts on hosts as root. Used from one thread, which it never blocks.
class Transport : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Calls `done` exactly once, from the event loop and within a bounded time, unless `context` is destroyed first.
    /// Any number of calls may be pending, several to one host too. Over SSH, a script is never sent twice.
    virtual void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) = 0;

    using OutputHandler = std::function<void(const QByteArray &)>;
    /// Runs a script whose input stays open, until it ends or `context` is destroyed. `onOutput` gets its output as
    /// that comes, and the result writes to its input. The shell may swallow what is written before it has first
    /// printed.
    virtual OutputHandler openStream(const Host &host, const QByteArray &script, QObject *context,
                                     OutputHandler onOutput, std::function<void(CallResult)> ended) = 0;

    /// The masters that calls to this host can go through.
    virtual Hosts gatewaysOf(const Host & /*host*/) const { return {}; }

    /// A hint that calls to this host's minions are about to follow, if it is a master.
    virtual void expectMinionsOf(const Host & /*master*/) {}
};

} // namespace saltlift
