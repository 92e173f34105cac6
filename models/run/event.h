#pragma once

#include "models/base/one_of.h"
#include "models/plan/plan.h"
#include "models/proof/host_result.h"

namespace saltlift {

enum class Phase {
    Waiting,
    Checking,
    Compiling,
    Preparing,
    Downloading,
    Installing,
    Restarting,
    Rebooting,
    NotResponding,
    Proving,
    Answering,
    GoingBack,
    Done
};
template <>
inline constexpr std::array enumIds<Phase>{"waiting",    "checking",   "compiling", "preparing",    "downloading",
                                           "installing", "restarting", "rebooting", "out-of-sight", "proving",
                                           "answering",  "going-back", "done"};

/// The options that can be changed while a run goes on.
struct Limits {
    QDateTime end;
    int atOnce = 1;
    Amount failureBudget;

    static Limits of(const PlanOptions &options) { return {options.end, options.atOnce, options.failureBudget}; }
    PlanOptions appliedTo(PlanOptions options) const;
    bool operator==(const Limits &) const = default;
};

/// What can happen in a run. A `wave` is an index into the plan's waves.
namespace events {

struct Started {
    static constexpr auto id = "started";
    QString who;
    bool operator==(const Started &) const = default;
};
struct Resumed {
    static constexpr auto id = "resumed";
    QString who;
    bool operator==(const Resumed &) const = default;
};
struct Finished {
    static constexpr auto id = "finished";
    QStringList hosts; ///< Those whose guards still watch.
    bool operator==(const Finished &) const = default;
};
/// A scan after the end of the run has looked at the guards.
struct GuardsSeen {
    static constexpr auto id = "guards-seen";
    QStringList hosts; ///< Those whose guards still watch.
    bool operator==(const GuardsSeen &) const = default;
};
/// No further host starts.
struct Halted {
    static constexpr auto id = "halted";
    Message reason;
    bool operator==(const Halted &) const = default;
};
struct Noted {
    static constexpr auto id = "noted";
    QString host; ///< May be empty.
    Message text;
    QString who;
    bool operator==(const Noted &) const = default;
};

// Events of one host.

struct PhaseChanged {
    static constexpr auto id = "phase-changed";
    QString host;
    Phase phase = Phase::Waiting;
    bool operator==(const PhaseChanged &) const = default;
};
struct BaselineTaken {
    static constexpr auto id = "baseline-taken";
    QString host;
    Baseline baseline;
    bool operator==(const BaselineTaken &) const = default;
};
/// Stored before the job starts.
struct JobPrepared {
    static constexpr auto id = "job-prepared";
    QString host;
    QString job;
    bool operator==(const JobPrepared &) const = default;
};
/// A later HostEnded for the same host replaces the result.
struct HostEnded {
    static constexpr auto id = "settled";
    QString host;
    HostResult result;
    bool operator==(const HostEnded &) const = default;
};
struct Overridden {
    static constexpr auto id = "overridden";
    QString host;
    Message text;
    QString who;
    bool operator==(const Overridden &) const = default;
};
/// The host joins that wave of canaries, which opens again.
struct CanaryReplaced {
    static constexpr auto id = "canary-replaced";
    QString host;
    int wave = -1;
    bool operator==(const CanaryReplaced &) const = default;
};

// Events of one wave.

struct WaveOpened {
    static constexpr auto id = "wave-opened";
    int wave = -1;
    bool operator==(const WaveOpened &) const = default;
};
struct WaveClosed {
    static constexpr auto id = "wave-closed";
    int wave = -1;
    Message reason; ///< Why the command after the wave failed, if it did.
    bool operator==(const WaveClosed &) const = default;
};
/// Every host that succeeded before this wave has been proven again.
struct Rechecked {
    static constexpr auto id = "rechecked";
    int wave = -1;
    QStringList hosts; ///< Those of the wave that do not respond.
    bool operator==(const Rechecked &) const = default;
};
struct ApprovalWanted {
    static constexpr auto id = "approval-wanted";
    int wave = -1;
    bool operator==(const ApprovalWanted &) const = default;
};
/// Putting minimum_auth_version back would shut these minions out.
struct StragglersFound {
    static constexpr auto id = "stragglers-found";
    QStringList hosts;
    bool operator==(const StragglersFound &) const = default;
};

// The operator's requests.

struct Approved {
    static constexpr auto id = "approved";
    int wave = -1;
    QString who;
    bool operator==(const Approved &) const = default;
};
struct Paused {
    static constexpr auto id = "paused";
    QString who;
    bool operator==(const Paused &) const = default;
};
struct Unpaused {
    static constexpr auto id = "unpaused";
    QString who;
    bool operator==(const Unpaused &) const = default;
};
struct StopRequested {
    static constexpr auto id = "stop-requested";
    QString who;
    bool operator==(const StopRequested &) const = default;
};
struct Moved {
    static constexpr auto id = "moved";
    QString host;
    int wave = -1;
    QString who;
    bool operator==(const Moved &) const = default;
};
struct LeftOut {
    static constexpr auto id = "left-out";
    QString host;
    QString who;
    bool operator==(const LeftOut &) const = default;
};
/// A host that did not succeed gets another turn.
struct Rejoined {
    static constexpr auto id = "rejoined";
    QString host;
    int wave = -1;
    Message reason; ///< Why it had not succeeded.
    QString who;
    bool operator==(const Rejoined &) const = default;
};
struct LimitsChanged {
    static constexpr auto id = "limits-changed";
    Limits limits;
    QString who;
    bool operator==(const LimitsChanged &) const = default;
};
struct StragglersDecided {
    static constexpr auto id = "stragglers-decided";
    Stragglers decision = Stragglers::Restore;
    QString who;
    bool operator==(const StragglersDecided &) const = default;
};

using Any =
    OneOf<Started, Resumed, Finished, GuardsSeen, Halted, Noted, PhaseChanged, BaselineTaken, JobPrepared, HostEnded,
          Overridden, CanaryReplaced, WaveOpened, WaveClosed, Rechecked, ApprovalWanted, StragglersFound, Approved,
          Paused, Unpaused, StopRequested, Moved, LeftOut, Rejoined, LimitsChanged, StragglersDecided>;

} // namespace events

struct Event : events::Any {
    Event() = default;
    Event(std::convertible_to<events::Any> auto what, QDateTime when = {})
        requires(!std::is_same_v<decltype(what), Event>)
        : events::Any(std::move(what)), time(std::move(when))
    {}

    QDateTime time;

    // Each is empty, or -1, for a type of event that has no such member.
    QString host() const;
    QString who() const;
    int wave() const;

    bool operator==(const Event &) const = default;
};
using Events = QList<Event>;

/// A run as it is stored.
struct Run {
    QString id;
    Plan plan;
    Events events;
    QString change; ///< The id of its Change. Empty if it follows from another run, and so is part of that one's.
};

} // namespace saltlift
