#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// Something about a run that is worth interrupting a person for.
struct Notice {
    enum class Kind { Finished, Stopped, ApprovalWanted, DecisionWanted };

    struct Counts {
        int hosts = 0;
        int succeeded = 0;
        int failed = 0; ///< `unknown` included.
        int skipped = 0;
    };

    Kind kind = Kind::Finished;
    QString run;
    QString ticket;
    QDateTime time;
    QString title; ///< Saltlift's own words.
    QString text;  ///< Plain text, which may quote a host: escape it for whatever shows it.
    Counts counts;
};

template <>
inline constexpr std::array enumIds<Notice::Kind>{"finished", "stopped", "approval-wanted", "decision-wanted"};

/// The notice that an event calls for, if any. `after` has the event applied.
std::optional<Notice> noticeFor(const RunState &after, const Event &event);

} // namespace saltlift
