#include "tests/simulator/mishaps.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

Task<> installByHand(Estate &estate, Machine &machine, Point release)
{
    co_await estate.install(machine, release);
    for (Daemon &daemon : machine.daemons)
        estate.restart(machine, daemon);
}

QString strike(Clock &clock, Dice &dice, Estate &estate, Machine &machine)
{
    Daemon &daemon = machine.daemons[dice.bounded(static_cast<int>(machine.daemons.size()))];
    const int mishap = dice.bounded(12);
    machine.struck |= mishap > 5;
    switch (mishap) {
    case 0:
    case 1: machine.connectionBack = clock.after(dice.time(1s, 15s)); return "loses its connection briefly";
    case 2:
    case 3: machine.connectionBack = clock.after(dice.time(30s, 120s)); return "loses its connection";
    case 4:
    case 5: estate.reboot(machine); return "loses power";
    case 6: estate.stop(daemon, true); return "sees " + daemon.name() + " crash";
    case 7: estate.stop(daemon); return "has " + daemon.name() + " stopped";
    case 8: estate.restart(machine, daemon); return "has " + daemon.name() + " restarted";
    case 9: machine.daemon(Role::Minion)->processes.last().deaf = true; return "goes deaf";
    case 10:
        if (!machine.on || machine.isBusy() || machine.installing)
            return "is left alone";
        machine.work.start(
            installByHand(estate, machine, machine.installed == Point::Target ? Point::Old : Point::Target));
        return "gets " + versionOf(machine.installed) + " from somebody else";
    default:
        machine.evictedRuns << machine.lease.run;
        machine.lease = {"another", clock.after(20s)};
        return "is taken over by another run";
    }
}

} // namespace

Task<> causeMishaps(Clock &clock, Dice &dice, Estate &estate, Promises &promises)
{
    const Milliseconds longestPause = dice.seconds(15, 120);
    for (int left = dice.between(1, 6); left > 0; --left) {
        co_await clock.sleep(dice.time(0s, longestPause));
        // A host that is being changed has the most to lose.
        const auto busy = std::ranges::find_if(estate.machines(), &Machine::isBusy);
        Machine &machine = busy != estate.machines().end() && dice.percent(60) ? *busy : estate.any();
        promises.trace("! " + machine.name + ' ' + strike(clock, dice, estate, machine));
    }
}

void tidyUp(Estate &estate)
{
    for (Machine &machine : estate.machines()) {
        machine.held = machine.usesLostModule = machine.losesService = false;
        machine.serviceRuns = true;
        for (Daemon &daemon : machine.daemons) {
            if (!daemon.last().crashed)
                estate.start(machine, daemon);
        }
    }
}

} // namespace saltlift::simulator
