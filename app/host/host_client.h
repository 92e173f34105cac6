#pragma once

#include "app/async/clock.h"
#include "app/async/task.h"
#include "app/host/readers/reply.h"
#include "app/host/scripts.h"
#include "app/transport/interface/transport.h"
#include "models/fleet/host_record.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/run/evidence/health_proof.h"
#include "models/run/job/job_result.h"

namespace saltlift {

template <typename T>
using HostReply = Result<T, AccessError>;

/// The reply, or only the words for why there is none.
template <typename T>
Result<T, QString> withCause(const HostReply<T> &reply)
{
    return reply ? Result<T, QString>(*reply) : Result<T, QString>(reply.error().message);
}

/// Who leases a host, and for how long.
struct LeaseRequest {
    QString run;
    QString holder;
    Seconds lifetime{0};
    bool takeOver = false;
};

/// The run that stands in a lease's way.
struct LeaseHeldByOther {
    QString run;
    QString holder;
    QDateTime since;
    bool tookOver = false; ///< It took the host from the asking run, and may have gone since.
};

struct LeaseHeld {
};
struct LeaseFailed {
    QString cause;
};
/// Only the host's own word makes a lease held.
using LeaseReply = std::variant<LeaseFailed, LeaseHeldByOther, LeaseHeld>;

struct JobStart {
    LeaseReply lease;
    QString error;
};

struct ComparedStates {
    Rehearsal rehearsal;
    HighstateOutline outline;
};

/// The client of the scripts in resources/host. It outlives its tasks, which keep what they need of their arguments.
class HostClient
{
public:
    template <typename T>
    using Asked = Task<HostReply<T>>;

    HostClient(Transport &transport, Clock &clock) : m_transport(transport), m_clock(clock) {}

    void expectMinionsOf(const Host &master) const { m_transport.expectMinionsOf(master); }

    /// A brief probe may carry the offers and packages over from the earlier sighting.
    Task<ScanResult> probe(Host host, ProbeDepth depth, ScanResult earlier) const;
    Asked<Simulation> simulate(const PlannedHost &planned, RunKind kind) const;
    /// Also renews.
    Asked<LeaseReply> lease(const Host &host, const LeaseRequest &request) const;
    Asked<Lines> release(const Host &host, const QString &run) const;
    Asked<JobStart> startJob(const Host &host, const QString &id, const QByteArray &script, const LeaseRequest &request,
                             Purpose purpose) const;
    /// Waits a few seconds for the log to grow past `seen` bytes, or for the job to end.
    Asked<JobReport> watchJob(const Host &host, const QString &id, qint64 offset, qint64 seen) const;
    /// The same, after making sure that a job which has not started by now never will.
    Asked<JobReport> withdrawJob(const Host &host, const QString &id, qint64 offset) const;
    /// Gives why it failed, if it did.
    Asked<std::optional<QString>> restoreAuthVersion(const Host &master) const;
    Asked<int> prune(const Host &host, Seconds age) const;
    /// Removes the folder of a job that has ended.
    Asked<Lines> forgetJob(const Host &host, const QString &id) const;
    /// Gives the guard's record afterwards, which says whether the word came in time.
    Asked<std::optional<GuardRecord>> tellGuard(const Host &host, const QString &job, GuardRequest word) const;
    /// Compiles the host's states, and compares that with what its job noted before it installed that version.
    Asked<ComparedStates> compareStates(const Host &host, const Version &installed) const;
    /// Compiles the host's states, for those that are about Salt's packages and pins.
    Asked<QList<ManagedThing>> listManaged(const Host &host) const;

    /// Runs a script, and hands its lines to `read` for the answer.
    template <typename T>
    Asked<T> ask(Host host, Call call, std::function<HostReply<T>(const Lines &)> read) const
    {
        const CallResult result = co_await send(host, call);
        const HostReply<Lines> lines = linesOf(result);
        if (!lines)
            co_return lines.error();
        co_return read(*lines);
    }

private:
    /// Takes the call's script.
    Task<CallResult> send(const Host &host, Call &call) const;
    static HostReply<Lines> linesOf(const CallResult &result);

    Transport &m_transport;
    Clock &m_clock;
};

} // namespace saltlift
