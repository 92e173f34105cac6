#pragma once

#include "models/json/json_codec.h"
#include "models/plan/plan.h"

// The keys of plan files and stored plans. A key may be added, but never renamed. Passwords are left out on purpose.
namespace saltlift::json {

template <>
struct Fields<Host> {
    static void visit(const auto &field)
    {
        field("name", &Host::name);
        field("address", &Host::address);
        field("port", &Host::port);
        field("user", &Host::user);
        field("groups", &Host::groups);
        field("identity_file", &Host::identityFile);
        field("proxy_jump", &Host::proxyJump);
        field("grains", &Host::grains);
        field("jump_identity_file", &Host::jumpIdentityFile);
        field("route", &Host::route);
    }
};

template <>
struct Fields<Check> {
    static void visit(const auto &field)
    {
        field("id", &Check::id);
        field("verdict", &Check::verdict);
        field("text", &Check::text);
        field("remedy", &Check::remedy);
        field("subjects", &Check::subjects);
        field("accepts", &Check::accepts);
    }
};

template <>
struct Fields<PinEdit> {
    static void visit(const auto &field)
    {
        field("path", &PinEdit::path);
        field("line", &PinEdit::line);
        field("before", &PinEdit::before);
        field("after", &PinEdit::after);
    }
};

template <>
struct Fields<Proof> {
    static void visit(const auto &field)
    {
        field("kind", &Proof::kind);
        field("state", &Proof::state);
        field("detail", &Proof::detail);
        field("excused", &Proof::excused);
        field("subjects", &Proof::subjects);
    }
};

template <>
struct Fields<Baseline> {
    static void visit(const auto &field)
    {
        field("answering", &Baseline::answering);
        field("files", &Baseline::files);
        field("pillar_keys", &Baseline::pillarKeys);
        field("on_master", &Baseline::onMaster);
        field("master_key", &Baseline::masterKey);
        field("accepted", &Baseline::accepted);
    }
};

template <>
struct Fields<PlannedHost> {
    static void visit(const auto &field)
    {
        field("host", &PlannedHost::host);
        field("roles", &PlannedHost::roles);
        field("os", &PlannedHost::os);
        field("manager", &PlannedHost::manager);
        field("stage", &PlannedHost::stage);
        field("intent", &PlannedHost::intent);
        field("reason", &PlannedHost::reason);
        field("from", &PlannedHost::from);
        field("to", &PlannedHost::to);
        field("packages", &PlannedHost::packages);
        field("pins", &PlannedHost::pins);
        field("steps", &PlannedHost::steps);
        field("other_packages", &PlannedHost::otherPackages);
        field("checks", &PlannedHost::checks);
        field("masters", &PlannedHost::masters);
        field("needs", &PlannedHost::needs);
        field("estimate", &PlannedHost::estimate);
        field("canary_for", &PlannedHost::canaryFor);
        field("stay_up", &PlannedHost::stayUp);
        field("start_delay", &PlannedHost::startDelay);
        field("kept_stopped", &PlannedHost::keptStopped);
        field("proofs", &PlannedHost::proofs);
        field("baseline", &PlannedHost::baseline);
        field("proves_states", &PlannedHost::provesStates);
        field("rehearse_ahead", &PlannedHost::rehearseAhead);
        field("sample", &PlannedHost::sample);
        field("rehearsal", &PlannedHost::rehearsal);
        field("proves_health", &PlannedHost::provesHealth);
        field("health_since", &PlannedHost::healthSince);
        field("sealed_check", &PlannedHost::sealedCheck);
    }
};

template <>
struct Fields<Wave> {
    static void visit(const auto &field)
    {
        field("stage", &Wave::stage);
        field("hosts", &Wave::hosts);
        field("canary", &Wave::canary);
        field("gated", &Wave::gated);
        field("number", &Wave::number);
        field("only_proves", &Wave::onlyProves);
        field("name", &Wave::name);
    }
};

template <>
struct Fields<Plan> {
    static void visit(const auto &field)
    {
        field("kind", &Plan::kind);
        field("made", &Plan::made);
        field("author", &Plan::author);
        field("options", &Plan::options);
        field("choices", &Plan::choices);
        field("parent_run", &Plan::parentRun);
        field("hosts", &Plan::hosts);
        field("waves", &Plan::waves);
        field("witnesses", &Plan::queriedHosts);
        field("unplanned", &Plan::unplanned);
        field("approved_digest", &Plan::approvedDigest);
        field("changes", &Plan::changes);
        field("reboot_limits", &Plan::rebootLimits);
        field("fleet", &Plan::fleet);
    }
};

} // namespace saltlift::json
