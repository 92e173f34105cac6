#include "models/run/schedule/scheduler.h"

#include "models/plan/steps/rehearsal_steps.h"
#include "models/run/schedule/wave_gate.h"

#include <algorithm>

namespace saltlift {

namespace {

Event skipEvent(const RunState &state, int host, const Message &reason)
{
    const PlannedHost &planned = state.plan().hosts.at(host);
    const HostResult result{.outcome = Outcome::Skipped, .reason = reason, .installed = planned.from};
    return events::HostEnded{.host = planned.host.name, .result = result};
}

Message failedDependency(const RunState &state, int host)
{
    for (const QString &name : state.plan().hosts.at(host).needs) {
        const int index = state.indexOf(name);
        if (index >= 0 && state.hosts().at(index).succeeded())
            continue;
        return state.plan().kind == RunKind::Repair
                   ? MESSAGE("same-repair-failed", "The same repair did not fix %1, so it was not tried on this host.")
                         .arg(name)
                   : MESSAGE("master-not-proven", "The master %1 was not proven on the new version.").arg(name);
    }
    return {};
}

QStringList limitedGroupsOf(const RunState &state, int host)
{
    return state.plan().limitedGroupsOf(state.plan().hosts.at(host));
}

// A failed host may be down, so it still counts against its groups' limits. Otherwise its backup could go down too.
QHash<QString, int> failuresByGroup(const RunState &state)
{
    QHash<QString, int> counts;
    const bool limited = state.plan().options.atOncePerGroup > 0 || !state.plan().rebootLimits.isEmpty();
    for (int host = 0; state.countedFailures() > 0 && limited && host < state.hosts().size(); ++host) {
        if (const auto &result = state.hosts().at(host).result;
            result && isFailure(result->outcome) && !result->awaitsMaster) {
            for (const QString &group : limitedGroupsOf(state, host))
                ++counts[group];
        }
    }
    return counts;
}

int failureBudget(const RunState &state)
{
    if (state.plan().kind == RunKind::Rehearsal)
        return static_cast<int>(state.hosts().size());
    return state.limits().failureBudget.of(state.plan().count(Intent::Change));
}

// A host that has not answered yet may still fail, so it counts against the failure budget until it answers.
qsizetype startsLeftInBudget(const RunState &state, int wave)
{
    if (state.plan().waves.at(wave).onlyProves)
        return state.hosts().size();
    const int spare = servesAsCanary(state, wave) ? 0 : failureBudget(state) - state.countedFailures();
    return state.limits().atOnce + spare - static_cast<qsizetype>(state.active().size());
}

// The hosts that compile their states against each master, or are about to.
class MasterLoad
{
public:
    MasterLoad(const RunState &state, Compiles others) : m_state(state), m_hosts(std::move(others))
    {
        for (const int host : state.active()) {
            if (state.hosts().at(host).phase <= Phase::Compiling)
                add(host);
        }
    }

    void add(int host)
    {
        for (const QString &master : mastersOf(host))
            ++m_hosts[master];
    }

    bool canTake(int host) const
    {
        return std::ranges::all_of(mastersOf(host), [this](const QString &master) {
            return m_hosts.value(master) < m_state.plan().options.compileLimit();
        });
    }

    const Compiles &all() const { return m_hosts; }

private:
    QStringList mastersOf(int host) const
    {
        const PlannedHost &planned = m_state.plan().hosts.at(host);
        return isCompiling(planned.steps, 0) ? planned.masters : QStringList();
    }

    const RunState &m_state;
    Compiles m_hosts;
};

void startHosts(const RunState &state, int wave, const QDateTime &now, const Compiles &inProofs, NextActions &actions)
{
    const QHash<QString, int> failed = failuresByGroup(state);
    QHash<QString, int> taken = failed;
    int working = 0;
    for (const int host : state.active()) {
        if (state.hosts().at(host).wave != wave)
            return;
        // Once its services are proven, a host only waits for the master's ping, which the whole wave shares.
        working += state.hosts().at(host).phase == Phase::Answering ? 0 : 1;
        for (const QString &group : limitedGroupsOf(state, host))
            ++taken[group];
    }
    const qsizetype startsLeft = startsLeftInBudget(state, wave);
    MasterLoad load(state, inProofs);
    for (const int host : state.waves().at(wave).waiting) {
        actions.heldByBudget = actions.start.size() >= startsLeft;
        if (working >= state.limits().atOnce || actions.heldByBudget || !load.canTake(host))
            return;
        const QStringList groups =
            state.plan().waves.at(wave).onlyProves ? QStringList() : limitedGroupsOf(state, host);
        const auto firstFullGroup = [&](const QHash<QString, int> &counts) {
            return std::ranges::find_if(
                groups, [&](const QString &group) { return counts.value(group) >= state.plan().limitOf(group); });
        };
        if (const Message need = failedDependency(state, host); !need.isEmpty()) {
            actions.events << skipEvent(state, host, need);
        } else if (!fitsInWindow(state, host, now)) {
            actions.events << skipEvent(state, host, outOfTime(state, host));
            actions.events.last().as<events::HostEnded>()->result.outOfTime = true;
        } else if (const auto group = firstFullGroup(failed); group != groups.end()) {
            actions.events << skipEvent(
                state, host,
                group->isEmpty() ? MESSAGE("ungrouped-host-failed",
                                           "Another host that is in no group failed, and may be this one's twin.")
                                 : MESSAGE("group-host-failed", "Another host of the group %1 failed, and may be down.")
                                       .arg(*group));
        } else if (firstFullGroup(taken) == groups.end()) {
            actions.start << host;
            load.add(host);
            ++working;
            for (const QString &name : groups)
                ++taken[name];
        }
    }
}

bool needsRecheck(const RunState &state, int wave)
{
    return wave > 0 && !state.waves().at(wave).rechecked && !state.plan().waves.at(wave).onlyProves &&
           !hostsBefore(state, wave).isEmpty();
}

// Whether the wave may open now. A wave none of whose hosts can start is not worth waiting or asking for.
bool mayOpenWave(const RunState &state, int wave, const QDateTime &now, NextActions &actions)
{
    const PlanOptions &options = state.plan().options;
    const Wave &planned = state.plan().waves.at(wave);
    const WaveRun &run = state.waves().at(wave);
    QDateTime earliest = now;
    for (const QDateTime &time :
         {state.plan().traits().changesHosts ? options.start : QDateTime(), soakEnd(state, wave)})
        earliest = time.isValid() ? std::max(earliest, time) : earliest;
    const auto mayStart = [&](int host) {
        return failedDependency(state, host).isEmpty() && fitsInWindow(state, host, earliest);
    };

    actions.events = replaceCanaries(state, mayStart);
    if (!actions.events.isEmpty())
        return false;
    if (std::ranges::none_of(run.waiting, mayStart)) {
        for (const int host : run.waiting) {
            const Message need = failedDependency(state, host);
            actions.events << skipEvent(state, host, need.isEmpty() ? outOfTime(state, host) : need);
        }
        actions.events << events::WaveClosed{.wave = wave};
        return false;
    }
    const bool unapproved = planned.gated && wave > 0 && options.approveWaves && !run.approved;
    if (earliest > now || (unapproved ? run.approvalWanted : state.isPaused()))
        return false;
    // The earlier waves are checked again before the operator is asked, and again before the wave starts.
    if (needsRecheck(state, wave))
        actions.recheck = wave;
    else if (unapproved)
        actions.events << events::ApprovalWanted{.wave = wave};
    return !actions.recheck && !unapproved;
}

void endRun(const RunState &state, const Message &reason, NextActions &actions)
{
    // A host that is still in progress may yet turn an `unknown` into a success, so nothing is final before that.
    if (!state.active().empty())
        return;
    for (const WaveRun &wave : state.waves()) {
        for (const int host : wave.waiting)
            actions.events << skipEvent(state, host, reason);
    }
    if (!actions.events.isEmpty() && state.haltReason().isEmpty() && state.stoppedBy().isEmpty())
        actions.events.prepend(events::Halted{.reason = reason});
    if (!actions.events.isEmpty())
        return;
    // An open wave is closed first, so that the command after it undoes what the command before it did.
    const int wave = state.currentWave();
    if (wave < state.waves().size() && state.waves().at(wave).opened.isValid())
        actions.closeWave = wave;
    else
        actions.finish = true;
}

// The host's estimate is raised if hosts of its stage have taken longer in this run.
Seconds timeToAllow(const RunState &state, int host)
{
    const PlannedHost &planned = state.plan().hosts.at(host);
    return std::max(planned.estimate, state.longest(planned.stage));
}

} // namespace

bool fitsInWindow(const RunState &state, int host, const QDateTime &now)
{
    const QDateTime &end = state.limits().end;
    return !end.isValid() || !state.plan().traits().changesHosts || state.plan().hosts.at(host).onlyProves() ||
           now.addSecs(timeToAllow(state, host).count()) <= end;
}

Message outOfTime(const RunState &state, int host)
{
    return MESSAGE("out-of-time", "The host would not finish within the maintenance window; it needs about %1.")
        .arg(durationOf(timeToAllow(state, host)));
}

QStringList hostsBlockedByGroupFailures(const RunState &state, int wave)
{
    const QHash<QString, int> failed = failuresByGroup(state);
    const auto isFull = [&](const QString &group) { return failed.value(group) >= state.plan().limitOf(group); };
    QStringList names;
    for (const int host : state.waves().at(wave).waiting) {
        if (std::ranges::any_of(limitedGroupsOf(state, host), isFull))
            names << state.plan().hosts.at(host).host.name;
    }
    return names;
}

Message reasonToStop(const RunState &state)
{
    if (!state.haltReason().isEmpty())
        return state.haltReason();
    if (!state.stoppedBy().isEmpty())
        return MESSAGE("stopped-by-operator", "%1 stopped the run.").arg(state.stoppedBy());
    if (state.countedFailures() == 0)
        return {};
    for (int wave = 0; wave < state.waves().size(); ++wave) {
        const Wave &planned = state.plan().waves.at(wave);
        if (const WaveRun &run = state.waves().at(wave); run.failed == run.awaitingMaster)
            continue;
        if (planned.stage != Stage::Minions && state.plan().traits().isRollout)
            return MESSAGE("stopped-by-master", "The run stopped: the master %1 failed.").arg(planned.hosts.value(0));
        if (servesAsCanary(state, wave))
            return MESSAGE("stopped-by-canary", "The run stopped: a canary failed.");
    }
    if (const int budget = failureBudget(state); state.countedFailures() > budget)
        return MESSAGE("stopped-by-failure-budget",
                       "The run stopped: the failure budget is %1, and failures have reached %2.")
            .arg(budget, state.countedFailures());
    return {};
}

QList<int> hostsToProveAgain(const RunState &state)
{
    QList<int> indexes;
    // With no wave, the run ends as soon as its plan has proven the hosts.
    for (int index = 0; index < state.hosts().size() && !state.waves().isEmpty(); ++index) {
        const auto &result = state.hosts().at(index).result;
        if (result && (isSuccess(result->outcome) || result->awaitsMaster))
            indexes << index;
    }
    return indexes;
}

Compiles compilesInJobs(const RunState &state)
{
    return MasterLoad(state, {}).all();
}

NextActions nextActions(const RunState &state, const QDateTime &now, const Compiles &inProofs)
{
    NextActions actions;
    const int wave = state.currentWave();
    if (state.isFinished())
        return actions;
    if (const Message reason = reasonToStop(state); !reason.isEmpty() || wave == state.waves().size()) {
        if (const QDateTime end = soakEnd(state, wave); !reason.isEmpty() || !end.isValid() || end <= now)
            endRun(state, reason, actions);
        return actions;
    }
    const WaveRun &run = state.waves().at(wave);
    if (!run.opened.isValid()) {
        if (state.active().empty() && mayOpenWave(state, wave, now, actions))
            actions.openWave = wave;
    } else if (run.waiting.empty()) {
        if (state.active().empty())
            actions.closeWave = wave;
    } else if (!state.isPaused() && needsRecheck(state, wave)) {
        actions.recheck = wave;
    } else if (!state.isPaused() || !fitsInWindow(state, *run.waiting.begin(), now)) {
        startHosts(state, wave, now, inProofs, actions);
        if (state.isPaused())
            actions.start.clear();
    }
    return actions;
}

} // namespace saltlift
