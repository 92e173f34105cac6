#pragma once

#include "app/host/reply.h"
#include "app/host/scripts.h"
#include "app/ssh/transport.h"
#include "models/host_record.h"
#include "models/plan.h"
#include "models/trials.h"

namespace saltlift {

template <typename T>
using HostReply = Result<T, AccessError>;

/// The reply, or only the words for why there is none.
template <typename T>
Result<T, QString> withCause(const HostReply<T> &reply)
{
    return reply ? Result<T, QString>(*reply) : Result<T, QString>(reply.error().message);
}

/// Who claims a host, and for how long.
struct Claim {
    QString run;
    QString holder;
    Seconds lifetime{0};
    bool takeOver = false;
};

/// The run that stands in a claim's way.
struct Rival {
    QString run;
    QString holder;
    QDateTime since;
    bool tookOver = false; ///< It took the host from the claiming run, and may have gone since.
};

struct LeaseHeld {
};
struct LeaseFailed {
    QString cause;
};
/// Only the host's own word makes a lease held.
using LeaseReply = std::variant<LeaseFailed, Rival, LeaseHeld>;

struct JobStart {
    LeaseReply lease;
    QString error;
};

/// How a job ended, by its own account.
struct JobEnding {
    bool completed = false; ///< It got to its end, whether or not a step failed.
    bool hostBusy = false;  ///< Another job held the host, so nothing ran.
    std::optional<int> failedStep;
    bool reboots = false;
    QStringList keptStopped;
    QStringList leftovers;
    QStringList oldProcesses; ///< The daemons' processes when it began to install.
    bool suspendedStates = false;
};

struct JobReport {
    enum class State { Absent, Running, Finished, Died };
    State state = State::Absent;
    Seconds age{0};
    QString startBootId;
    bool rebootedSince = false;
    qint64 logOffset = 0; ///< Later than was asked for if the host skipped ahead.
    qint64 logSize = 0;
    QByteArray log;
    JobEnding ending;
};

/// The client of the scripts in resources/host. Each callback comes once, unless the context is destroyed first.
class HostClient
{
public:
    template <typename T>
    using Done = std::function<void(HostReply<T>)>;

    HostClient(Transport &transport, QObject *context) : m_transport(transport), m_context(context) {}

    /// A brief probe may carry the offers and packages over from the earlier sighting.
    void probe(const Host &host, ProbeDepth depth, const Sighting &earlier, std::function<void(Sighting)> done) const;
    void simulate(const PlannedHost &planned, RunKind kind, Done<Simulation> done) const;
    /// Also renews.
    void claim(const Host &host, const Claim &claim, Done<LeaseReply> done) const;
    void release(const Host &host, const QString &run, std::function<void()> done) const;
    void startJob(const Host &host, const QString &id, const QByteArray &script, const Claim &claim,
                  Done<JobStart> done) const;
    /// Waits a few seconds for the log to grow past `seen` bytes, or for the job to end.
    void watchJob(const Host &host, const QString &id, qint64 offset, qint64 seen, Done<JobReport> done) const;
    /// Gives why it failed, if it did.
    void restoreAuthVersion(const Host &master, Done<std::optional<QString>> done) const;
    void prune(const Host &host, Seconds age, Done<int> done) const;

    /// Runs a script, and hands its lines to `read` for the answer.
    template <typename T, typename Read>
    void ask(const Host &host, const Call &call, Done<T> done, Read read) const
    {
        m_transport.call(host, call, m_context, [done = std::move(done), read](const CallResult &result) {
            const HostReply<Lines> lines = linesOf(result);
            done(lines ? HostReply<T>(read(*lines)) : HostReply<T>(lines.error()));
        });
    }

private:
    void probeWith(const Host &host, ProbeDepth depth, const Sighting &earlier, int triesLeft,
                   std::function<void(Sighting)> done) const;
    static HostReply<Lines> linesOf(const CallResult &result);

    Transport &m_transport;
    QObject *m_context;
};

} // namespace saltlift
