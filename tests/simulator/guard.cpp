#include "tests/simulator/guard.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

struct GuardRunner {
    Estate &estate;
    Clock &clock;
    Machine &machine;
    Job &job;
    Guard &guard;
    bool diedAlone = false;

    void restartWanted()
    {
        for (const Role role : std::as_const(guard.wanted))
            estate.restart(machine, *machine.daemon(role));
    }

    void giveUp(GuardCause cause)
    {
        guard.cause = cause;
        guard.state = guard.mayGoBack ? GuardState::Reverting : GuardState::Left;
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

    Guard::View look()
    {
        using enum Guard::View;
        Guard::View view = Well;
        for (const Role role : std::as_const(guard.watched)) {
            const Daemon &daemon = *machine.daemon(role);
            guard.unit = role;
            if (!daemon.isUp())
                view = daemon.last().crashed ? Died : Stopped;
            else if (role == Role::Minion && guard.wasSignedIn && !estate.isSignedIn(machine))
                view = Silent;
            if (view != Well)
                break;
        }
        if (view != Died && view != Silent)
            return view;
        const auto accepts = [](const Machine *master) { return master->daemon(Role::Master)->isUp(); };
        if (guard.unit != Role::Master && guard.wasSignedIn && std::ranges::none_of(machine.masters, accepts)) {
            diedAlone |= view == Died;
            return Away;
        }
        if (view != Died || !std::exchange(diedAlone, false))
            return view;
        estate.start(machine, *machine.daemon(guard.unit));
        return Changing;
    }

    Task<Guard::View> watch(Milliseconds time)
    {
        using enum Guard::View;
        const GuardState state = guard.state;
        const Instant lastDeadline = clock.after(time + 30 * guard.time);
        Milliseconds patience = guard.timeToSignIn;
        Instant since;
        for (std::pair<Guard::View, qsizetype> before{Changing, 0};
             guard.state == state && !clock.hasPassed(lastDeadline);) {
            const Guard::View view = look();
            guard.asked &= view != Well && view != Away && view != Stopped;
            const std::pair now{view, machine.daemon(guard.unit)->processes.size()};
            if (std::exchange(before, now) != now)
                since = clock.instant();
            if (view == Away && state == GuardState::Checking)
                break;
            patience = view == Away ? 5 * guard.timeToSignIn : patience;
            if (view == Died || (view != Away && clock.hasPassed(since + (view == Silent ? patience : time))))
                co_return view;
            co_await clock.sleep(view == Well && !guard.doubted ? 4s : 1s);
        }
        co_return diedAlone ? Died : Away;
    }

    Task<> judge()
    {
        const GuardState state = guard.state;
        const Guard::View view =
            co_await watch(state == GuardState::Watching ? std::max(guard.time, job.soak) : guard.stayUp);
        const bool bad = view == Guard::View::Died || view == Guard::View::Silent;
        if (guard.state != state || machine.installing)
            co_return;
        if (state == GuardState::Checking)
            guard.state = bad ? GuardState::Stuck : GuardState::Reverted;
        else if (machine.installed != guard.to || machine.unfinished)
            guard.state = GuardState::Superseded;
        else if (bad)
            giveUp(view == Guard::View::Died ? GuardCause::Died : GuardCause::Silent);
        else
            guard.state = view == Guard::View::Well && !guard.doubted ? GuardState::Kept : GuardState::Unproven;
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
                                           .wasSignedIn = estate.isSignedIn(machine)});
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
        } else if (state == GuardState::Watching || state == GuardState::Checking) {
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
    return job.guard->state != GuardState::Watching || job.guard->asked;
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
                       "salt-" + idOf(guard.unit)}
               .join('|') +
           '\n';
}

} // namespace saltlift::simulator
