#pragma once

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

enum class EventKind {
    Started,           ///< who
    Resumed,           ///< who
    PhaseChanged,      ///< host, phase
    BaselineTaken,     ///< host, baseline
    JobPrepared,       ///< host, text: the job's id, stored before it starts
    HostEnded,         ///< host, result
    WaveOpened,        ///< wave
    WaveClosed,        ///< wave, text: how the command after it failed
    ApprovalWanted,    ///< wave
    Approved,          ///< wave, who
    Paused,            ///< who
    Unpaused,          ///< who
    StopRequested,     ///< who
    Halted,            ///< text: why no further host starts
    Moved,             ///< host, wave, who
    LeftOut,           ///< host, who
    Overridden,        ///< host, who, text
    StragglersFound,   ///< names
    StragglersDecided, ///< who, text: "restore" or "keep"
    Noted,             ///< text, and maybe host
    Finished,          ///< names: the hosts whose guards still watch
    Rechecked,      ///< wave: all that succeeded before it has been proven again; names: its hosts that do not respond
    CanaryReplaced, ///< host, wave: it joins that wave of canaries, which opens again
    LimitsChanged,  ///< who, limits
    Rejoined,       ///< host, wave, who, text: why it had not succeeded
    GuardsSeen,     ///< names: those that still watch, by a scan after the end
};
template <>
inline constexpr std::array enumIds<EventKind>{"started",
                                               "resumed",
                                               "phase-changed",
                                               "baseline-taken",
                                               "job-prepared",
                                               "settled",
                                               "wave-opened",
                                               "wave-closed",
                                               "approval-wanted",
                                               "approved",
                                               "paused",
                                               "unpaused",
                                               "stop-requested",
                                               "halted",
                                               "moved",
                                               "left-out",
                                               "overridden",
                                               "stragglers-found",
                                               "stragglers-decided",
                                               "noted",
                                               "finished",
                                               "rechecked",
                                               "canary-replaced",
                                               "limits-changed",
                                               "rejoined",
                                               "guards-seen"};

struct Event {
    EventKind kind = EventKind::Noted;
    QDateTime time;
    QString host;
    int wave = -1; ///< An index into the plan's waves.
    QString who;
    QString text;
    QStringList names;
    Phase phase = Phase::Waiting;
    std::optional<HostResult> result;
    std::optional<Baseline> baseline;
    std::optional<Limits> limits;
    bool operator==(const Event &) const = default;
};

using Events = QList<Event>;

/// A run as it is stored.
struct Run {
    QString id;
    Plan plan;
    Events events;
};

} // namespace saltlift
