#pragma once

#include "app/async/clock.h"
#include "app/async/task.h"
#include "app/host/readers/reply.h"
#include "app/host/scripts.h"
#include "app/transport/interface/transport.h"
#include "models/base/message.h"
#include "models/fleet/host_record.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/run/evidence/health_proof.h"
#include "models/run/job/job_result.h"

namespace saltlift {

template <typename T>
using HostReply = Result<T, AccessError>;

/// The reply, or the message of its error.
template <typename T>
Result<T, Message> withCause(const HostReply<T> &reply)
{
    return reply ? Result<T, Message>(*reply) : Result<T, Message>(reply.error().message);
}

/// Who leases a host, and for how long.
struct LeaseRequest {
    QString run;
    QString holder;
    Seconds lifetime{0};
    bool takeOver = false;
};

/// Another run that holds the lease of the host.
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
/// LeaseFailed is the default, so a lease counts as held only if the host has said so.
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

    /// A brief probe may reuse the available versions and the packages of the earlier scan.
    Task<ScanResult> probe(Host host, ProbeDepth depth, ScanResult earlier) const;
    Asked<Simulation> simulate(const PlannedHost &planned, RunKind kind) const;
    /// Takes the lease, or renews it.
    Asked<LeaseReply> lease(const Host &host, const LeaseRequest &request) const;
    Asked<Lines> release(const Host &host, const QString &run) const;
    Asked<JobStart> startJob(const Host &host, const QString &id, const QByteArray &script, const LeaseRequest &request,
                             Purpose purpose) const;
    /// Waits a few seconds for the log to grow past `seen` bytes, or for the job to end.
    Asked<JobReport> watchJob(const Host &host, const QString &id, qint64 offset, qint64 seen) const;
    /// Reports the job as watchJob does, after making sure that a job which has not started by now never will.
    Asked<JobReport> withdrawJob(const Host &host, const QString &id, qint64 offset) const;
    /// Puts the master's minimum_auth_version back. Returns the cause if that fails.
    Asked<std::optional<QString>> restoreAuthVersion(const Host &master) const;
    Asked<int> prune(const Host &host, Seconds age) const;
    /// Removes the folder of a job that has ended.
    Asked<Lines> forgetJob(const Host &host, const QString &id) const;
    /// Sends a request to the job's guard. The returned record shows whether the request came in time.
    Asked<std::optional<GuardRecord>> tellGuard(const Host &host, const QString &job, GuardRequest request) const;
    /// Compiles the host's states, and compares that with what its job noted before it installed that version.
    Asked<ComparedStates> compareStates(const Host &host, const Version &installed) const;
    /// Compiles the host's states, for those that are about Salt's packages and pins.
    Asked<QList<StateManagedItem>> listManaged(const Host &host) const;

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
    /// Moves the script out of `call`, so that a waiting task holds no copy of it.
    Task<CallResult> send(const Host &host, Call &call) const;
    static HostReply<Lines> linesOf(const CallResult &result);

    Transport &m_transport;
    Clock &m_clock;
};

} // namespace saltlift
