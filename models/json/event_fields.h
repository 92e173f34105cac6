#pragma once

#include "models/json/plan_fields.h"
#include "models/run/event.h"

// The keys of stored events. A key may be added, but never renamed.
namespace saltlift::json {

template <>
struct Fields<Finding> {
    static void visit(const auto &field)
    {
        field("id", &Finding::id);
        field("severity", &Finding::severity);
        field("summary", &Finding::summary);
        field("evidence", &Finding::evidence);
        field("advice", &Finding::advice);
    }
};

template <>
struct Fields<HostResult> {
    static void visit(const auto &field)
    {
        field("outcome", &HostResult::outcome);
        field("reason", &HostResult::reason);
        field("proofs", &HostResult::proofs);
        field("installed", &HostResult::installed);
        field("findings", &HostResult::findings);
        field("kept_stopped", &HostResult::keptStopped);
        field("leftovers", &HostResult::leftovers);
        field("agent_gap_ms", &HostResult::agentGapMs);
        field("processes", &HostResult::processes);
        field("awaits_master", &HostResult::awaitsMaster);
        field("out_of_time", &HostResult::outOfTime);
        field("rehearsal", &HostResult::rehearsal);
        field("reverted", &HostResult::reverted);
        field("agent_down", &HostResult::agentDown);
        field("running", &HostResult::running);
        field("warnings", &HostResult::warnings);
        field("rebooted", &HostResult::rebooted);
        field("check", &HostResult::check);
    }
};

template <>
struct Fields<Limits> {
    static void visit(const auto &field)
    {
        field("end", &Limits::end);
        field("at_once", &Limits::atOnce);
        field("failure_budget", &Limits::failureBudget);
    }
};

/// A member has the same key in each type of event that has it.
template <typename T>
    requires std::convertible_to<T, events::Any> && (!std::derived_from<T, events::Any>)
struct Fields<T> {
    static void visit(const auto &field)
    {
        if constexpr (requires { &T::host; })
            field("host", &T::host);
        if constexpr (requires { &T::hosts; })
            field("hosts", &T::hosts);
        if constexpr (requires { &T::wave; })
            field("wave", &T::wave);
        if constexpr (requires { &T::who; })
            field("who", &T::who);
        if constexpr (requires { &T::text; })
            field("text", &T::text);
        if constexpr (requires { &T::reason; })
            field("reason", &T::reason);
        if constexpr (requires { &T::job; })
            field("job", &T::job);
        if constexpr (requires { &T::phase; })
            field("phase", &T::phase);
        if constexpr (requires { &T::result; })
            field("result", &T::result);
        if constexpr (requires { &T::baseline; })
            field("baseline", &T::baseline);
        if constexpr (requires { &T::limits; })
            field("limits", &T::limits);
        if constexpr (requires { &T::decision; })
            field("decision", &T::decision);
    }
};

} // namespace saltlift::json
