#include "tests/simulator/job_runner.h"

#include "models/job/step.h"
#include "tests/simulator/guard.h"
#include "tests/simulator/request.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

struct JobRunner {
    Estate &estate;
    Clock &clock;
    Machine &machine;
    Job &job;
    QList<Daemon *> wanted; ///< To be up when the job ends.

    void guardUnits()
    {
        for (Daemon &daemon : machine.daemons) {
            if (daemon.isUp() || daemon.last().crashed)
                wanted << &daemon;
            else
                job.notes += "kept-stopped|" + daemon.name() + '\n';
        }
    }

    void ensureRunning(Daemon &daemon)
    {
        if (!daemon.isUp() || daemon.last().code != machine.installs)
            estate.restart(machine, daemon);
    }

    Task<bool> install(Point release)
    {
        for (const Daemon &daemon : std::as_const(machine.daemons))
            job.notes += daemon.isUp() ? "old-process|" + daemon.processName() + '\n' : "";
        job.installed = true;
        return estate.install(machine, release);
    }

    void applyAtOnce(const Step &verb, const QString &argument)
    {
        Daemon *named = machine.daemon(fromId<Role>(argument.section('-', -1)).value_or(Role::Minion));
        using namespace steps;
        if (verb.is<GuardUnits>())
            guardUnits();
        if (verb.is<Unpack, Download>())
            machine.downloaded = pointOf(argument);
        if (verb.is<LowerAuthVersion>())
            estate.lowerAuthVersion(machine, std::chrono::seconds(argument.toInt()));
        if (verb.is<Restart>())
            estate.restart(machine, *named);
        if (verb.is<EnsureRunning>())
            ensureRunning(*named);
        if (verb.is<RebootIfNeeded>() && machine.wantsReboot)
            job.notes += "reboot\n";
        if (verb.is<SuspendStates>()) {
            machine.highstateDisabled = true;
            job.notes += "states-suspended\n";
        }
        if (verb.is<SettleUnits>()) {
            for (Daemon *daemon : std::as_const(wanted))
                ensureRunning(*daemon);
            job.settled = true;
        }
    }

    Task<bool> perform(QString step)
    {
        const QStringList words = commandsIn(step).first();
        const Step verb = Step::withId(words.first().sliced(5).replace('_', '-')).value();
        if (verb.is<steps::Install>() || verb.is<steps::Reinstall>())
            co_return co_await install(pointOf(words.at(1)));
        if (verb.is<steps::ConfigurePending>() && machine.unfinished)
            co_return co_await install(machine.installed);
        if (verb.is<steps::RecordStates>() || verb.is<steps::Rehearse>()) {
            machine.breakIsForeseen = verb.is<steps::Rehearse>() && machine.usesLostModule;
            co_await clock.sleep(1s);
        }
        if (verb.is<steps::Rehearse>()) {
            job.notes += machine.breakIsForeseen ? lostModule("breaks") + "compared\n" : "compared\n";
            co_return !machine.breakIsForeseen || words.at(2) == u"go-on";
        }
        if (verb.is<steps::AwaitLock>())
            co_return !machine.installing;
        if (verb.is<steps::ArmGuard>())
            armGuard(estate, clock, machine, job, words);
        applyAtOnce(verb, words.value(1));
        co_return true;
    }

    void dismissGuard()
    {
        if (!machine.guarded || job.kind == u"rehearsal" || job.kind == u"download")
            return;
        GuardState &state = std::exchange(machine.guarded, nullptr)->guard->state;
        state = state == GuardState::Checking  ? GuardState::Reverted
                : state < GuardState::Checking ? GuardState::Superseded
                                               : state;
    }

    Task<> performAll()
    {
        dismissGuard();
        for (int index = 0; index < job.steps.size(); ++index) {
            job.log += "\n@sl1\tstep\t" + QByteArray::number(index) + "\nworking\n";
            machine.jobChanged.wakeAll();
            co_await clock.sleep(50ms);
            const bool good = co_await perform(job.steps.at(index));
            if (good)
                continue;
            job.notes += "failed|" + QString::number(index) + "|1\n";
            for (Daemon *daemon : std::as_const(wanted))
                estate.start(machine, *daemon);
            break;
        }
        machine.highstateDisabled = false;
        job.notes += "completed\n";
        if (job.guard && job.settled)
            job.guard->state = GuardState::Watching;
    }
};

} // namespace

Task<> runJob(Estate &estate, Clock &clock, Machine &machine, Job &job)
{
    const auto isAnother = [&](const auto &entry) { return entry.second.alive && &entry.second != &job; };
    JobRunner runner{estate, clock, machine, job};
    if (std::ranges::any_of(machine.jobs, isAnother) || machine.guardHoldsHost)
        job.notes = "busy\n";
    else
        co_await runner.performAll();
    job.alive = false;
    job.finished = true;
    machine.jobChanged.wakeAll();
    if (job.notes.contains("reboot\n"))
        estate.reboot(machine);
}

} // namespace saltlift::simulator
