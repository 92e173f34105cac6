#include "models/scheduler.h"

#include "models/labels.h"
#include "models/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

Event skipEvent(const RunState &state, int host, const QString &reason)
{
    const PlannedHost &planned = state.plan().hosts.at(host);
    return {.kind = EventKind::Settled,
            .host = planned.host.name,
            .result = HostResult{.outcome = Outcome::Skipped, .reason = reason, .installed = planned.from}};
}

QString unmetNeed(const RunState &state, int host)
{
    for (const QString &name : state.plan().hosts.at(host).needs) {
        const int index = state.indexOf(name);
        if (index >= 0 && state.hosts().at(index).result && isSuccess(state.hosts().at(index).result->outcome))
            continue;
        return state.plan().kind == RunKind::Repair
                   ? Tr::tr("The same repair did not mend %1, so it was not tried here.").arg(name)
                   : Tr::tr("Its master %1 was not proven on the new version.").arg(name);
    }
    return {};
}

QStringList limitedGroupsOf(const RunState &state, int host)
{
    return state.plan().limitedGroupsOf(state.plan().hosts.at(host));
}

// A host that failed may be down, so it keeps its place in its groups: its twin must not go down too.
QHash<QString, int> failuresByGroup(const RunState &state)
{
    QHash<QString, int> counts;
    for (int host = 0; state.failures() > 0 && state.plan().options.atOncePerGroup > 0 && host < state.hosts().size();
         ++host) {
        if (const auto &result = state.hosts().at(host).result; result && isFailure(result->outcome)) {
            for (const QString &group : limitedGroupsOf(state, host))
                ++counts[group];
        }
    }
    return counts;
}

void startHosts(const RunState &state, int wave, const QDateTime &now, Moves &moves)
{
    const PlanOptions &options = state.plan().options;
    const QHash<QString, int> failed = failuresByGroup(state);
    QHash<QString, int> taken = failed;
    int working = 0;
    for (const int host : state.active()) {
        if (state.hosts().at(host).wave != wave)
            return;
        // Once its services are proven, a host only waits for the wave's one question to the master.
        working += state.hosts().at(host).phase == Phase::Answering ? 0 : 1;
        for (const QString &group : limitedGroupsOf(state, host))
            ++taken[group];
    }
    for (const int host : state.waves().at(wave).waiting) {
        if (working >= options.atOnce)
            return;
        const QStringList groups = limitedGroupsOf(state, host);
        const auto fullIn = [&](const QHash<QString, int> &counts) {
            return std::ranges::find_if(
                groups, [&](const QString &group) { return counts.value(group) >= options.atOncePerGroup; });
        };
        if (const QString need = unmetNeed(state, host); !need.isEmpty()) {
            moves.events << skipEvent(state, host, need);
        } else if (!fitsInWindow(state, host, now)) {
            moves.events << skipEvent(state, host, outOfTime(state, host));
        } else if (const auto group = fullIn(failed); group != groups.end()) {
            moves.events << skipEvent(state, host,
                                      Tr::tr("Another host of the group %1 failed, and may be down.").arg(*group));
        } else if (fullIn(taken) == groups.end()) {
            moves.start << host;
            ++working;
            for (const QString &name : groups)
                ++taken[name];
        }
    }
}

// Whether the wave may open now. A wave none of whose hosts can start is not worth waiting or asking for.
bool passGate(const RunState &state, int wave, const QDateTime &now, Moves &moves)
{
    const PlanOptions &options = state.plan().options;
    const WaveRun &run = state.waves().at(wave);
    const bool gated = state.plan().waves.at(wave).gated && wave > 0;
    QDateTime earliest =
        std::max(now, options.start.isValid() && state.plan().kind != RunKind::Download ? options.start : now);
    if (gated)
        earliest = std::max(earliest, state.waves().at(wave - 1).closed.addSecs(options.soak.count()));

    if (std::ranges::none_of(run.waiting, [&](int host) {
            return unmetNeed(state, host).isEmpty() && fitsInWindow(state, host, earliest);
        })) {
        for (const int host : run.waiting) {
            const QString need = unmetNeed(state, host);
            moves.events << skipEvent(state, host, need.isEmpty() ? outOfTime(state, host) : need);
        }
        moves.events << Event{.kind = EventKind::WaveClosed, .wave = wave};
        return false;
    }
    const bool unapproved = gated && options.approveWaves && !run.approved;
    if (earliest <= now && unapproved && !run.approvalWanted)
        moves.events << Event{.kind = EventKind::ApprovalWanted, .wave = wave};
    return earliest <= now && !unapproved && !state.isPaused();
}

void windDown(const RunState &state, const QString &reason, Moves &moves)
{
    // A host that is still at work may yet turn an `unknown` into a success, so nothing is final before that.
    if (!state.active().empty())
        return;
    for (const WaveRun &wave : state.waves()) {
        for (const int host : wave.waiting)
            moves.events << skipEvent(state, host, reason);
    }
    if (!moves.events.isEmpty() && state.haltReason().isEmpty() && state.stoppedBy().isEmpty())
        moves.events.prepend({.kind = EventKind::Halted, .text = reason});
    if (!moves.events.isEmpty())
        return;
    // Whatever the command before a wave has drained, the one after it must restore.
    const int wave = state.currentWave();
    if (wave < state.waves().size() && state.waves().at(wave).opened.isValid())
        moves.closeWave = wave;
    else
        moves.finish = true;
}

} // namespace

Seconds timeToAllow(const RunState &state, int host)
{
    const PlannedHost &planned = state.plan().hosts.at(host);
    return std::max(planned.estimate, state.longest(planned.stage));
}

bool fitsInWindow(const RunState &state, int host, const QDateTime &now)
{
    const QDateTime &end = state.plan().options.end;
    return !end.isValid() || state.plan().kind == RunKind::Download ||
           now.addSecs(timeToAllow(state, host).count()) <= end;
}

QString outOfTime(const RunState &state, int host)
{
    return Tr::tr("It would not finish within the maintenance window; it needs about %1.")
        .arg(label(timeToAllow(state, host)));
}

QString reasonToStop(const RunState &state)
{
    if (!state.haltReason().isEmpty())
        return state.haltReason();
    if (!state.stoppedBy().isEmpty())
        return Tr::tr("%1 stopped the run.").arg(state.stoppedBy());
    if (state.failures() == 0)
        return {};
    const int budget = state.plan().options.failureBudget.of(state.plan().count(Intent::Change));
    if (state.failures() > budget)
        return Tr::tr("The run stopped: the failure budget is %1, and failures have reached %2.")
            .arg(budget)
            .arg(state.failures());
    // If no canary got its turn, the next wave has to serve as one.
    bool unproven = false;
    for (int wave = 0; wave < state.waves().size(); ++wave) {
        const WaveRun &run = state.waves().at(wave);
        const bool canary = state.plan().waves.at(wave).canary || unproven;
        if (canary && run.failed > 0)
            return Tr::tr("The run stopped: a canary failed.");
        unproven = canary && run.succeeded == 0;
    }
    return {};
}

QList<int> hostsToProveAgain(const RunState &state)
{
    QList<int> indexes;
    for (int index = 0; index < state.hosts().size(); ++index) {
        const HostRun &host = state.hosts().at(index);
        if (host.jobId.isEmpty() || !host.result)
            continue;
        const bool shutOut = state.plan().kind == RunKind::Rollback && host.result->outcome == Outcome::Unknown &&
                             host.result->missingProofs() == QList<ProofKind>{ProofKind::Answer};
        if (isSuccess(host.result->outcome) || shutOut)
            indexes << index;
    }
    return indexes;
}

Moves nextMoves(const RunState &state, const QDateTime &now)
{
    Moves moves;
    const int wave = state.currentWave();
    if (state.isFinished())
        return moves;
    if (const QString reason = reasonToStop(state); !reason.isEmpty() || wave == state.waves().size()) {
        windDown(state, reason, moves);
        return moves;
    }
    const WaveRun &run = state.waves().at(wave);
    if (!run.opened.isValid()) {
        if (state.active().empty() && passGate(state, wave, now, moves))
            moves.openWave = wave;
    } else if (run.waiting.empty()) {
        if (state.active().empty())
            moves.closeWave = wave;
    } else if (!state.isPaused() || !fitsInWindow(state, *run.waiting.begin(), now)) {
        startHosts(state, wave, now, moves);
        if (state.isPaused())
            moves.start.clear();
    }
    return moves;
}

} // namespace saltlift
