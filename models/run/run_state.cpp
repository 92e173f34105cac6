#include "models/run/run_state.h"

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
        if (planned.intent == Intent::Change && m_plan.kind == RunKind::Rehearsal && !planned.sample.isEmpty())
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
    const int index = indexOf(event.host());
    const int wave = event.wave();
    const bool isDecision = applyToRun(event) || (index >= 0 && applyToHost(index, event)) ||
                            (wave >= 0 && wave < m_waves.size() && applyToWave(m_waves[wave], event));
    if (isDecision)
        m_decisions << event;
}

bool RunState::applyToRun(const Event &event)
{
    using namespace events;
    event.visit(
        [&](const Started &started) {
            m_started = event.time;
            m_startedBy = started.who;
        },
        [&](const Resumed &) {
            m_resumed = event.time;
            m_guardsAtWork.clear();
            reopen();
        },
        [&](const Finished &finished) {
            m_finished = event.time;
            m_guardsAtWork = finished.hosts;
        },
        [&](const GuardsSeen &seen) { m_guardsAtWork = seen.hosts; },
        [&](const LimitsChanged &changed) { changeLimits(changed.limits); }, [&](const Paused &) { m_paused = true; },
        [&](const Unpaused &) {
            m_paused = false;
            expireRechecks();
        },
        [&](const StopRequested &stop) { m_stoppedBy = stop.who.isEmpty() ? QStringLiteral("?") : stop.who; },
        [&](const Halted &halted) { m_haltReason = halted.reason; },
        [&](const StragglersFound &found) { m_stragglers = found.hosts; },
        [&](const StragglersDecided &decided) { m_stragglersDecision = decided.decision; }, [](const auto &) {});
    return event.is<Resumed, LimitsChanged, Paused, Unpaused, StopRequested, Halted, StragglersFound, StragglersDecided,
                    Overridden, Noted>();
}

bool RunState::applyToHost(int index, const Event &event)
{
    HostRun &host = m_hosts[index];
    if (const auto *changed = event.as<events::PhaseChanged>(); changed && !host.result && host.wave >= 0) {
        if (!host.started.isValid())
            host.started = event.time;
        host.phase = changed->phase;
        m_waves[host.wave].waiting.erase(index);
        m_active.insert(index);
    }
    if (const auto *taken = event.as<events::BaselineTaken>())
        host.baseline = taken->baseline;
    if (const auto *prepared = event.as<events::JobPrepared>())
        host.jobId = prepared->job;
    if (const auto *ended = event.as<events::HostEnded>())
        return endHost(index, ended->result, event.time);
    return placeHost(index, event);
}

bool RunState::endHost(int index, const HostResult &result, const QDateTime &time)
{
    HostRun &host = m_hosts[index];
    const bool failsLater = host.succeeded() && isFailure(result.outcome);
    if (failsLater)
        host.failedLater = time;
    if (!host.result) {
        host.finished = time;
        Seconds &longest = m_longest.at(static_cast<size_t>(m_plan.hosts.at(index).stage));
        host.watched = host.started.isValid() && !(m_resumed > host.started);
        if (host.watched && isSuccess(result.outcome) && !m_plan.hosts.at(index).onlyProves())
            longest = std::max(longest, Seconds(host.started.secsTo(time)));
    }
    setResult(index, result);
    return failsLater;
}

bool RunState::placeHost(int index, const Event &event)
{
    HostRun &host = m_hosts[index];
    const int wave = event.wave();
    // A request can be recorded just after the host has started, and then it has no effect.
    const bool waiting = host.phase == Phase::Waiting && host.wave >= 0;
    const bool endedBadly = host.result && !isSuccess(host.result->outcome) && host.wave >= 0;
    if (event.is<events::Moved>() && waiting && canMove(index, wave)) {
        move(index, wave);
        host.movedByHand = true;
    } else if (event.is<events::CanaryReplaced>() && waiting && wave >= 0 && wave < host.wave) {
        replaceCanary(index, wave);
    } else if (event.is<events::Rejoined>() && endedBadly && !isFinished() && canMove(index, wave)) {
        host.hadEarlierJob = host.gotAJob();
        host.rejoined = event.time;
        host.movedByHand = true;
        waitAgain(index);
        move(index, wave);
    } else if (event.is<events::LeftOut>() && waiting) {
        host.leftOut = true;
        setResult(index, HostResult{.outcome = Outcome::Skipped,
                                    .reason = MESSAGE("left-out", "Left out by %1.").arg(event.who()),
                                    .installed = m_plan.hosts.at(index).from});
    } else {
        return false;
    }
    return true;
}

bool RunState::applyToWave(WaveRun &wave, const Event &event)
{
    event.visit([&](const events::WaveOpened &) { wave.opened = event.time; },
                [&](const events::WaveClosed &closed) {
                    wave.closed = event.time;
                    wave.commandFailure = closed.reason;
                },
                [&](const events::ApprovalWanted &) { wave.approvalWanted = true; },
                [&](const events::Rechecked &rechecked) {
                    wave.rechecked = true;
                    wave.notResponding = rechecked.hosts;
                },
                [&](const events::Approved &) {
                    wave.approved = true;
                    wave.rechecked = false;
                },
                [](const auto &) {});
    return event.is<events::Approved>();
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

// An earlier approval was for other hosts, so the wave needs a new one.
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

// A new end of the maintenance window also applies to the hosts of open waves that were skipped for lack of time.
void RunState::changeLimits(const Limits &limits)
{
    const bool newEnd = std::exchange(m_limits, limits).end != limits.end;
    for (int index = 0; newEnd && !isFinished() && index < m_hosts.size(); ++index) {
        const HostRun &host = m_hosts.at(index);
        if (host.result && host.result->outOfTime && !m_waves.at(host.wave).closed.isValid())
            waitAgain(index);
    }
}

// Unknown and skipped hosts get another turn, because the cause may be gone.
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
    // A failed command after a wave must run again, to undo what the command before the wave did.
    for (WaveRun &wave : m_waves) {
        if (!std::exchange(wave.commandFailure, {}).isEmpty())
            wave.closed = {};
    }
    expireRechecks();
    m_finished = {};
    m_paused = false;
    m_stoppedBy.clear();
    m_haltReason = {};
    m_stragglers.clear();
    m_stragglersDecision.reset();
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
        const HostRun *host = event.is<events::HostEnded>() ? &m_hosts.at(indexOf(event.host())) : nullptr;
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
    if (m_plan.kind != RunKind::Rehearsal || !host.result || host.leftOut)
        return planned.rehearsal;
    if (planned.intent != Intent::LeftOut)
        return isSuccess(host.result->outcome) ? Rehearsal{.compared = true}
                                               : Rehearsal::notMade(host.result->reason.firstLine());
    std::optional<Rehearsal> best;
    for (const int other : m_samples.value(planned.sample)) {
        auto own =
            m_hosts.at(other).leftOut ? Rehearsal::notMade(m_hosts.at(other).result->reason) : rehearsalOf(other);
        if (own && (!best || isBetterRepresentative(*own, *best))) {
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
    if (!m_stragglers.isEmpty() && !m_stragglersDecision)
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

Message RunState::commandFailure() const
{
    const auto failed =
        std::ranges::find_if(m_waves, [](const WaveRun &wave) { return !wave.commandFailure.isEmpty(); });
    return failed == m_waves.end() ? QString() : failed->commandFailure;
}

bool RunState::isFullSuccess() const
{
    for (int index = 0; index < m_hosts.size(); ++index) {
        const HostRun &host = m_hosts.at(index);
        const bool onPurpose = host.leftOut || m_plan.hosts.at(index).intent == Intent::LeftOut;
        if (!onPurpose && !host.succeeded())
            return false;
        const auto rehearsal = m_plan.kind == RunKind::Rehearsal ? rehearsalOf(index) : std::nullopt;
        if (rehearsal && rehearsal->verdict() >= RehearsalVerdict::Unknown)
            return false;
    }
    return m_haltReason.isEmpty();
}

} // namespace saltlift
