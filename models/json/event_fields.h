#pragma once

#include "models/json/plan_fields.h"
#include "models/run/event.h"

// The keys of stored events. Add freely; never rename.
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
        field("awaits_master", &HostResult::awaitsMaster, Added());
        field("out_of_time", &HostResult::outOfTime, Added());
        field("rehearsal", &HostResult::rehearsal);
        field("reverted", &HostResult::reverted, Added());
        field("agent_down", &HostResult::agentDown, Added());
        field("running", &HostResult::running);
        field("warnings", &HostResult::warnings, Added());
        field("rebooted", &HostResult::rebooted, Added());
        field("check", &HostResult::check, Added());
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

template <>
struct Fields<Event> {
    static void visit(const auto &field)
    {
        field("kind", &Event::kind);
        field("time", &Event::time);
        field("host", &Event::host);
        field("wave", &Event::wave);
        field("who", &Event::who);
        field("text", &Event::text);
        field("names", &Event::names);
        field("phase", &Event::phase);
        field("result", &Event::result);
        field("baseline", &Event::baseline);
        field("limits", &Event::limits);
    }
};

} // namespace saltlift::json
