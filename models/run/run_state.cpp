#include "models/run/run_state.h"

#include "models/base/tr.h"

#include <algorithm>

namespace saltlift {

RunState::RunState(const Run &run) : m_id(run.id), m_plan(run.plan), m_limits(Limits::of(run.plan.options))
{
    m_hosts.resize(m_plan.hosts.size());
    m_waves.resize(m_plan.waves.size());
    for (int i = 0; i < m_hosts.size(); ++i)
        m_indexes.insert(m_plan.hosts.at(i).host.name, i);
    for (int wave = 0; wave < m_waves.size(); ++wave) {
        for (const QString &name : m_plan.waves.at(wave).hosts)
            move(indexOf(name), wave);
    }
    for (int i = 0; i < m_hosts.size(); ++i) {
        const PlannedHost &planned = m_plan.hosts.at(i);
        m_hosts[i].baseline = planned.baseline;
        if (planned.intent == Intent::Change && m_plan.traits().rehearses && !planned.sample.isEmpty())
            m_samples[planned.sample] << i;
        if (planned.intent == Intent::Change)
            continue;
        setResult(i, HostResult{.outcome = planned.intent == Intent::Current ? Outcome::Current : Outcome::Skipped,
                                .reason = planned.reason,
                                .proofs = planned.proofs,
                                .installed = planned.from,
                                .keptStopped = planned.keptStopped});
    }
    for (const Event &event : run.events)
        apply(event);
}

void RunState::apply(const Event &event)
{
    ++m_eventCount;
    switch (event.kind) {
    case EventKind::Started:
        m_started = event.time;
        m_startedBy = event.who;
        return;
    case EventKind::Finished: m_finished = event.time; [[fallthrough]];
    case EventKind::GuardsSeen: m_guardsAtWork = event.names; return;
    case EventKind::PhaseChanged:
    case EventKind::BaselineTaken:
    case EventKind::JobPrepared:
    case EventKind::HostEnded:
    case EventKind::Moved:
    case EventKind::CanaryReplaced:
    case EventKind::Rejoined:
    case EventKind::LeftOut:
        if (const int index = indexOf(event.host); index >= 0)
            applyToHost(index, event);
        return;
    case EventKind::WaveOpened:
    case EventKind::WaveClosed:
    case EventKind::ApprovalWanted:
    case EventKind::Approved:
    case EventKind::Rechecked:
        if (event.wave >= 0 && event.wave < m_waves.size())
            applyToWave(m_waves[event.wave], event);
        return;
    case EventKind::Resumed:
        m_resumed = event.time;
        m_guardsAtWork.clear();
        reopen();
        break;
    case EventKind::LimitsChanged: changeLimits(event.limits.value_or(m_limits)); break;
    case EventKind::Paused: m_paused = true; break;
    case EventKind::Unpaused:
        m_paused = false;
        expireRechecks();
        break;
    case EventKind::StopRequested: m_stoppedBy = event.who.isEmpty() ? QStringLiteral("?") : event.who; break;
    case EventKind::Halted: m_haltReason = event.text; break;
    case EventKind::StragglersFound: m_stragglers = event.names; break;
    case EventKind::StragglersDecided: m_decision = fromId<Stragglers>(event.text); break;
    case EventKind::Overridden:
    case EventKind::Noted: break;
    }
    m_decisions << event;
}

void RunState::applyToHost(int index, const Event &event)
{
    HostRun &host = m_hosts[index];
    // An operator's request can cross with the host's start, and then it comes too late.
    const bool waiting = host.phase == Phase::Waiting && host.wave >= 0;
    switch (event.kind) {
    case EventKind::PhaseChanged:
        if (host.result || host.wave < 0)
            return;
        if (!host.started.isValid())
            host.started = event.time;
        host.phase = event.phase;
        m_waves[host.wave].waiting.erase(index);
        m_active.insert(index);
        return;
    case EventKind::BaselineTaken: host.baseline = event.baseline; return;
    case EventKind::JobPrepared: host.jobId = event.text; return;
    case EventKind::HostEnded:
        if (!event.result)
            return;
        if (!host.result) {
            host.finished = event.time;
            Seconds &longest = m_longest.at(static_cast<size_t>(m_plan.hosts.at(index).stage));
            host.watched = host.started.isValid() && !(m_resumed > host.started);
            if (host.watched && isSuccess(event.result->outcome) && !m_plan.hosts.at(index).onlyProves())
                longest = std::max(longest, Seconds(host.started.secsTo(event.time)));
        } else if (isSuccess(host.result->outcome) && isFailure(event.result->outcome)) {
            host.failedLater = event.time;
            m_decisions << event;
        }
        setResult(index, event.result);
        return;
    case EventKind::Moved:
        if (!waiting || !canMove(index, event.wave))
            return;
        move(index, event.wave);
        host.movedByHand = true;
        break;
    case EventKind::CanaryReplaced:
        if (!waiting || event.wave < 0 || event.wave >= host.wave)
            return;
        replaceCanary(index, event.wave);
        break;
    case EventKind::Rejoined:
        if (isFinished() || !host.result || isSuccess(host.result->outcome) || host.wave < 0 ||
            !canMove(index, event.wave))
            return;
        host.hadEarlierJob = host.gotAJob();
        host.rejoined = event.time;
        host.movedByHand = true;
        waitAgain(index);
        move(index, event.wave);
        break;
    case EventKind::LeftOut:
        if (!waiting)
            return;
        host.leftOut = true;
        setResult(index, HostResult{.outcome = Outcome::Skipped,
                                    .reason = Tr::tr("Left out by %1.").arg(event.who),
                                    .installed = m_plan.hosts.at(index).from});
        break;
    default: return;
    }
    m_decisions << event;
}

void RunState::applyToWave(WaveRun &wave, const Event &event)
{
    if (event.kind == EventKind::WaveOpened) {
        wave.opened = event.time;
    } else if (event.kind == EventKind::WaveClosed) {
        wave.closed = event.time;
        wave.commandFailure = event.text;
    } else if (event.kind == EventKind::ApprovalWanted) {
        wave.approvalWanted = true;
    } else if (event.kind == EventKind::Rechecked) {
        wave.rechecked = true;
        wave.notResponding = event.names;
    } else {
        wave.approved = true;
        wave.rechecked = false;
        m_decisions << event;
    }
}

void RunState::setResult(int index, const std::optional<HostResult> &result)
{
    HostRun &host = m_hosts[index];
    const auto tally = [&](int change) {
        if (!host.result)
            return;
        const Outcome outcome = host.result->outcome;
        m_counts.at(static_cast<size_t>(outcome)) += change;
        if (host.wave < 0)
            return;
        WaveRun &wave = m_waves[host.wave];
        (isSuccess(outcome) ? wave.succeeded : isFailure(outcome) ? wave.failed : wave.skipped) += change;
        wave.proven += host.result->isProven() ? change : 0;
        wave.warned += isSuccess(outcome) && !host.result->warnings.isEmpty() ? change : 0;
        wave.safe += host.result->isSafe() ? change : 0;
        wave.awaitingMaster += host.result->awaitsMaster ? change : 0;
        m_awaitingMaster += host.result->awaitsMaster ? change : 0;
    };
    tally(-1);
    host.result = result;
    tally(+1);
    if (!result)
        return;
    host.phase = Phase::Done;
    m_active.erase(index);
    if (host.wave >= 0)
        m_waves[host.wave].waiting.erase(index);
}

bool RunState::canMove(int index, int wave) const
{
    return wave >= 0 && wave < m_waves.size() && !m_waves.at(wave).closed.isValid() &&
           m_plan.hosts.at(index).stage == Stage::Minions && !m_plan.hosts.at(index).onlyProves() &&
           m_plan.waves.at(wave).takesMinions();
}

void RunState::move(int index, int wave)
{
    HostRun &host = m_hosts[index];
    if (host.wave >= 0) {
        m_waves[host.wave].waiting.erase(index);
        --m_waves[host.wave].size;
    }
    host.wave = wave;
    m_waves[wave].waiting.insert(index);
    ++m_waves[wave].size;
}

// What was approved was the wave with other hosts.
void RunState::replaceCanary(int index, int wave)
{
    move(index, wave);
    WaveRun &run = m_waves[wave];
    run.opened = run.closed = {};
    run.approvalWanted = run.approved = false;
    expireRechecks();
}

void RunState::expireRechecks()
{
    for (WaveRun &wave : m_waves)
        wave.rechecked = false;
}

bool RunState::isReopenable(int index) const
{
    const HostRun &host = m_hosts.at(index);
    return host.wave >= 0 && host.result && !host.leftOut &&
           (host.result->outcome == Outcome::Unknown || host.result->outcome == Outcome::Skipped);
}

void RunState::waitAgain(int index)
{
    setResult(index, std::nullopt);
    HostRun &host = m_hosts[index];
    host = HostRun{.wave = host.wave,
                   .baseline = m_plan.hosts.at(index).baseline,
                   .movedByHand = host.movedByHand,
                   .rejoined = host.rejoined,
                   .hadEarlierJob = host.hadEarlierJob};
    m_waves[host.wave].waiting.insert(index);
}

// Hosts run out of time one by one while others are still in progress, and a later end is meant for them too.
void RunState::changeLimits(const Limits &limits)
{
    const bool newEnd = std::exchange(m_limits, limits).end != limits.end;
    for (int index = 0; newEnd && !isFinished() && index < m_hosts.size(); ++index) {
        const HostRun &host = m_hosts.at(index);
        if (host.result && host.result->outOfTime && !m_waves.at(host.wave).closed.isValid())
            waitAgain(index);
    }
}

// Whatever kept a host from an answer or from its turn may be over, so both kinds get another look.
void RunState::reopen()
{
    for (int index = 0; index < m_hosts.size(); ++index) {
        if (!isReopenable(index))
            continue;
        HostRun &host = m_hosts[index];
        WaveRun &wave = m_waves[host.wave];
        if (host.result->outcome == Outcome::Unknown) {
            setResult(index, std::nullopt);
            host.finished = host.failedLater = {};
            host.phase = Phase::NotResponding;
            m_active.insert(index);
        } else {
            // A skipped host's job, if it had one, ended before it changed anything.
            waitAgain(index);
            if (wave.closed.isValid())
                wave.opened = {};
        }
        wave.closed = {};
    }
    // What the command before a wave has drained is still to be restored.
    for (WaveRun &wave : m_waves) {
        if (!std::exchange(wave.commandFailure, {}).isEmpty())
            wave.closed = {};
    }
    expireRechecks();
    m_finished = {};
    m_paused = false;
    m_stoppedBy.clear();
    m_haltReason.clear();
    m_stragglers.clear();
    m_decision.reset();
}

int RunState::currentWave() const
{
    const auto open = std::ranges::find_if(m_waves, [](const WaveRun &wave) { return !wave.closed.isValid(); });
    return static_cast<int>(open - m_waves.begin());
}

QList<QDateTime> RunState::laterFailures(int wave) const
{
    QList<QDateTime> times;
    for (const Event &event : m_decisions) {
        const HostRun *host = event.kind == EventKind::HostEnded ? &m_hosts.at(indexOf(event.host)) : nullptr;
        if (host && host->wave == wave && host->failedLater == event.time)
            times << event.time;
    }
    return times;
}

std::optional<Rehearsal> RunState::rehearsalOf(int index) const
{
    const PlannedHost &planned = m_plan.hosts.at(index);
    const HostRun &host = m_hosts.at(index);
    if (host.result && host.result->rehearsal)
        return host.result->rehearsal;
    if (!m_plan.traits().rehearses || !host.result || host.leftOut)
        return planned.rehearsal;
    if (planned.intent != Intent::LeftOut)
        return isSuccess(host.result->outcome) ? Rehearsal{.compared = true}
                                               : Rehearsal::notMade(host.result->reason.section('\n', 0, 0));
    std::optional<Rehearsal> best;
    for (const int other : m_samples.value(planned.sample)) {
        auto own =
            m_hosts.at(other).leftOut ? Rehearsal::notMade(m_hosts.at(other).result->reason) : rehearsalOf(other);
        if (own && (!best || standsInBetter(*own, *best))) {
            best = std::move(own);
            best->like = m_plan.hosts.at(other).host.name;
        }
    }
    return best;
}

RunStatus RunState::status() const
{
    if (isFinished())
        return RunStatus::Finished;
    if (!m_stragglers.isEmpty() && !m_decision)
        return RunStatus::AwaitingDecision;
    if (!m_stoppedBy.isEmpty() || !m_haltReason.isEmpty())
        return RunStatus::Stopping;
    const int wave = currentWave();
    if (wave < m_waves.size() && m_waves.at(wave).approvalWanted && !m_waves.at(wave).approved)
        return RunStatus::AwaitingApproval;
    return m_paused ? RunStatus::Paused : RunStatus::Running;
}

bool RunState::canResume() const
{
    for (int index = 0; index < m_hosts.size(); ++index) {
        if (isReopenable(index))
            return true;
    }
    return !isFinished() || !commandFailure().isEmpty();
}

QString RunState::commandFailure() const
{
    const auto failed =
        std::ranges::find_if(m_waves, [](const WaveRun &wave) { return !wave.commandFailure.isEmpty(); });
    return failed == m_waves.end() ? QString() : failed->commandFailure;
}

bool RunState::allWell() const
{
    for (int index = 0; index < m_hosts.size(); ++index) {
        const HostRun &host = m_hosts.at(index);
        const bool onPurpose = host.leftOut || m_plan.hosts.at(index).intent == Intent::LeftOut;
        if (!onPurpose && !(host.result && isSuccess(host.result->outcome)))
            return false;
        const auto rehearsal = m_plan.traits().rehearses ? rehearsalOf(index) : std::nullopt;
        if (rehearsal && rehearsal->verdict() >= RehearsalVerdict::Unknown)
            return false;
    }
    return m_haltReason.isEmpty();
}

} // namespace saltlift
