#include "tests/simulator/guard.h"

#include "tests/simulator/guard_decision.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

struct GuardRunner {
    Estate &estate;
    Clock &clock;
    Machine &machine;
    Job &job;
    Guard &guard;
    QSet<int> seen; ///< Processes.
    Role unit = Role::Minion;

    void restartWanted()
    {
        for (const Role role : std::as_const(guard.wanted))
            estate.restart(machine, *machine.daemon(role));
    }

    void giveUp(GuardCause cause)
    {
        guard.cause = cause;
        guard.state =
            guard.mayGoBack && guard.state != GuardState::Committed ? GuardState::Reverting : GuardState::Left;
    }

    Task<> takeOver()
    {
        if (machine.installed != guard.from && machine.installed != guard.to) {
            guard.state = GuardState::Superseded;
        } else if (guard.state == GuardState::Reverting) {
            if (machine.unfinished || machine.installed != guard.from)
                co_await estate.install(machine, guard.from);
            restartWanted();
            guard.state = GuardState::Checking;
        } else if (job.settled) {
            guard.state = GuardState::Watching;
        } else if (machine.installed == guard.from && !machine.unfinished) {
            giveUp(GuardCause::NotInstalled);
        } else {
            co_await finishInstall();
        }
    }

    Task<> finishInstall()
    {
        guard.state = GuardState::Finishing;
        guard.finishedInstall = true;
        job.settled = co_await estate.install(machine, guard.to);
        if (!job.settled) {
            giveUp(GuardCause::InstallFailed);
            co_return;
        }
        restartWanted();
        job.notes += "completed\n";
        job.finished = true;
        guard.state = GuardState::Watching;
    }

    Agent viewOf(const Daemon &daemon)
    {
        const Process &process = daemon.last();
        if (!daemon.isUp())
            return process.crashed ? Agent::Dead : Agent::Stopped;
        if (!seen.contains(process.pid)) {
            seen << process.pid;
            return Agent::Restarted;
        }
        if (daemon.role != Role::Minion)
            return Agent::Working;
        if (process.runsNoJob && guard.ranJobs)
            return Agent::Mute;
        const bool isReady = estate.isSignedIn(machine) && !process.deaf;
        return isReady ? Agent::Working : guard.wasSignedIn ? Agent::Silent : Agent::Untested;
    }

    GuardLook look()
    {
        GuardLook look{guard.watched.isEmpty() ? Agent::Untested : Agent::Working};
        for (qsizetype at = 0; at < guard.watched.size() && look.agent == Agent::Working; ++at) {
            unit = guard.watched.at(at);
            look.agent = viewOf(*machine.daemon(unit));
        }
        const auto serves = [](const Machine *master) { return master->daemon(Role::Master)->isUp(); };
        if (unit != Role::Master && guard.wasSignedIn && std::ranges::none_of(machine.masters, serves))
            look.master = MasterView::Away;
        return look;
    }

    // Gives the verdict, and the look that led to it.
    Task<std::pair<GuardAction, Agent>> watch(std::chrono::seconds time)
    {
        const bool checks = guard.state == GuardState::Checking;
        const GuardTerms terms{time, guard.timeToSignIn, time + 720 * guard.time};
        GuardMemory memory{.deaths = guard.unit && !checks ? 1 : 0};
        seen.clear();
        for (std::chrono::seconds pause{0}; checks ? guard.state == GuardState::Checking : guard.isWatching();) {
            GuardLook now = look();
            now.sinceLast = pause;
            GuardAction action{};
            std::tie(action, memory) = decide(terms, memory, now);
            if (memory.deaths > 0 && !guard.unit && !checks)
                guard.unit = unit;
            const bool isUp = now.agent == Agent::Working || now.agent == Agent::Untested;
            guard.asked &= action != GuardAction::AwaitMaster && now.agent != Agent::Stopped && (!isUp || guard.unit);
            if (action == GuardAction::Restart)
                estate.start(machine, *machine.daemon(unit));
            else if (action != GuardAction::Watch && (action != GuardAction::AwaitMaster || checks))
                co_return std::pair(action, now.agent);
            // A day without a master is long, even here.
            pause = now.agent == Agent::Restarted    ? 0s
                    : action == GuardAction::Restart ? 1s
                    : memory.lasted > 10min          ? 1min
                                                     : 4s;
            co_await clock.sleep(pause);
        }
        co_return std::pair(GuardAction::Leave, Agent::Starting);
    }

    Task<> judge()
    {
        const bool checks = guard.state == GuardState::Checking;
        const auto soak = std::chrono::ceil<std::chrono::seconds>(job.soak);
        const std::pair verdict = co_await watch(checks ? guard.stayUp : std::max(guard.time, soak));
        const auto [action, agent] = verdict;
        const std::optional<GuardCause> cause = fromId<GuardCause>(idOf(action));
        if ((checks ? guard.state != GuardState::Checking : !guard.isWatching()) || machine.installing)
            co_return;
        const bool stands = action == GuardAction::Keep || (agent == Agent::Untested && guard.confirmed);
        if (checks) {
            guard.state = cause ? GuardState::Stuck : GuardState::Reverted;
        } else if (machine.installed != guard.to || machine.unfinished) {
            guard.state = GuardState::Superseded;
        } else if (cause) {
            guard.unit = unit;
            giveUp(*cause);
        } else {
            guard.state = !stands || guard.doubted ? GuardState::Unproven
                          : guard.confirmed        ? GuardState::Proven
                                                   : GuardState::Kept;
        }
    }
};

} // namespace

void armGuard(Estate &estate, Clock &clock, Machine &machine, Job &job, const QStringList &words)
{
    const auto seconds = [&words](int index) { return std::chrono::seconds(words.at(index).toInt()); };
    Guard &guard = job.guard.emplace(Guard{.from = pointOf(words.at(1)),
                                           .to = pointOf(words.at(2)),
                                           .mayGoBack = words.at(3) == u"back",
                                           .time = seconds(4),
                                           .timeToSignIn = seconds(5),
                                           .stayUp = seconds(6),
                                           .wasSignedIn = estate.isSignedIn(machine),
                                           .ranJobs = !machine.daemon(Role::Minion)->last().runsNoJob});
    for (const Daemon &daemon : std::as_const(machine.daemons)) {
        if (daemon.isUp())
            guard.watched << daemon.role;
        if (daemon.isUp() || daemon.last().crashed)
            guard.wanted << daemon.role;
    }
    machine.guarded = &job;
    machine.struck = false;
    machine.work.start(runGuard(estate, clock, machine, job));
}

Task<> runGuard(Estate &estate, Clock &clock, Machine &machine, Job &job)
{
    GuardRunner runner{estate, clock, machine, job, *job.guard};
    const GuardState &state = job.guard->state;
    while (state <= GuardState::Checking) {
        if (job.alive || machine.installing || machine.isBusy()) {
            co_await clock.sleep(500ms);
        } else if (job.guard->isWatching() || state == GuardState::Checking) {
            co_await runner.judge();
        } else {
            machine.guardHoldsHost = true;
            co_await runner.takeOver();
            machine.guardHoldsHost = false;
        }
    }
}

bool guardIsAtWork(const Job &job)
{
    if (!job.guard || job.guard->state > GuardState::Checking)
        return false;
    return !job.guard->isWatching() || job.guard->asked;
}

QString guardLines(const Job *job)
{
    if (!job || !job->guard)
        return {};
    const Guard &guard = *job->guard;
    return QStringList{"guard",
                       job->id,
                       idOf(guard.state),
                       versionOf(guard.from),
                       versionOf(guard.to),
                       "0",
                       guard.finishedInstall ? "1" : "0",
                       idOf(guard.cause),
                       guard.unit ? "salt-" + idOf(*guard.unit) : QString()}
               .join('|') +
           '\n';
}

} // namespace saltlift::simulator
