#pragma once

#include "models/event.h"
#include "models/json_codec.h"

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
struct Fields<Proof> {
    static void visit(const auto &field)
    {
        field("kind", &Proof::kind);
        field("state", &Proof::state);
        field("detail", &Proof::detail);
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
    }
};

template <>
struct Fields<Baseline> {
    static void visit(const auto &field)
    {
        field("answering", &Baseline::answering);
        field("files", &Baseline::files);
        field("pillar_keys", &Baseline::pillarKeys);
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
    }
};

} // namespace saltlift::json
