#include "tests/simulator/estate.h"

#include "tests/simulator/guard.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

Estate::Estate(Clock &clock, Dice &dice) : m_clock(clock), m_dice(dice), m_timers(clock)
{
    enum class Shape { OneMaster, TwoMasters, Syndic };
    const Shape shape = dice.oneOf({Shape::OneMaster, Shape::OneMaster, Shape::TwoMasters, Shape::Syndic});
    const Point base = dice.oneOf({Point::Ancient, Point::Old, Point::Old, Point::Old, Point::Old});
    const Point top = dice.percent(10) && base != Point::Ancient ? Point::Target : base;
    Machine *first = &add("master1", top, {Role::Master, Role::Minion}, {});
    Machine *second = shape == Shape::TwoMasters ? &add("master2", base, {Role::Master, Role::Minion}, {})
                      : shape == Shape::Syndic
                          ? &add("syndic", base, {Role::Master, Role::Syndic, Role::Minion}, {first})
                          : first;
    const int minions = dice.percent(10) ? dice.between(5, 9) : dice.between(1, 4);
    const Route route = dice.oneOf({Route::Ssh, Route::Ssh, Route::Ssh, Route::Master, Route::Auto});
    for (int number = 1; number <= minions; ++number) {
        const QList<Machine *> masters =
            shape == Shape::TwoMasters && dice.percent(50)
                ? QList<Machine *>{first, second}
                : QList<Machine *>{number == 1 && shape == Shape::Syndic ? second : dice.oneOf({first, second})};
        const Point release = dice.percent(20) ? std::min(base, Point::Older) : base;
        Machine &minion = add("minion" + QString::number(number), release, {Role::Minion}, masters);
        minion.held = dice.percent(2);
        minion.wantsReboot = dice.percent(20);
        minion.usesLostModule = dice.percent(4);
        minion.losesService = dice.percent(3);
        minion.route = route;
        minion.hasSsh = route == Route::Ssh || (route == Route::Auto && dice.percent(50));
    }
    if (dice.percent(30)) {
        m_flaw = dice.oneOf(
            {Flaw::Exits, Flaw::DiesLater, Flaw::Mute, Flaw::NeverSignsIn, Flaw::InstallFails, Flaw::MasterExits});
        m_flawedSystem = dice.oneOf<QString>({"", "", "ubuntu"});
        m_lifetime = m_flaw == Flaw::DiesLater ? dice.time(2s, 60s) : dice.time(100ms, 900ms);
    }
}

Machine &Estate::add(const QString &name, Point release, const QList<Role> &roles, const QList<Machine *> &masters)
{
    Machine &machine = m_machines.emplace_back(m_clock);
    machine.name = name;
    machine.system = m_dice.percent(30) ? "ubuntu" : "debian";
    machine.masters = masters.isEmpty() ? QList<Machine *>{&machine} : masters;
    machine.timeToSignIn = m_dice.time(500ms, 4s);
    machine.installed = machine.configured = release;
    for (const Role role : roles) {
        const Process process{.pid = ++m_lastPid,
                              .release = release,
                              .started = m_clock.after(-12h),
                              .takesOldMinions = release == Point::Ancient};
        machine.daemons << Daemon{role, {process}};
    }
    return machine;
}

Machine &Estate::at(const QString &name)
{
    return *std::ranges::find(m_machines, name, &Machine::name);
}

Hosts Estate::inventory() const
{
    Hosts hosts;
    for (const Machine &machine : m_machines) {
        Host &host = hosts.emplaceBack();
        host.name = machine.name;
        host.address = machine.name + ".invalid";
        host.groups = {machine.system};
        host.route = machine.route;
        host.password = host.sudoPassword = password.toString();
    }
    return hosts;
}

Flaw Estate::flawOn(const Machine &machine) const
{
    const bool hit = machine.installed == Point::Target && machine.installs > 0 &&
                     (m_flawedSystem.isEmpty() || m_flawedSystem == machine.system) &&
                     (m_flaw == Flaw::MasterExits) == (machine.daemon(Role::Master) != nullptr);
    return hit ? m_flaw : Flaw::None;
}

void Estate::start(Machine &machine, Daemon &daemon)
{
    if (daemon.isUp() || !machine.on)
        return;
    const Flaw flaw = flawOn(machine);
    daemon.processes << Process{.pid = ++m_lastPid,
                                .release = machine.installed,
                                .code = machine.installs,
                                .started = m_clock.instant(),
                                .deaf = flaw == Flaw::Mute,
                                .runsNoJob = flaw == Flaw::Mute,
                                .neverSignsIn = flaw == Flaw::NeverSignsIn,
                                .takesOldMinions = machine.installed == Point::Ancient || machine.authLoweredUntil};
    if (flaw == Flaw::Exits || flaw == Flaw::DiesLater || (flaw == Flaw::MasterExits && daemon.role == Role::Master))
        machine.work.start(crashLater(daemon, m_lastPid, m_lifetime));
}

void Estate::stop(Daemon &daemon, bool crashed)
{
    if (!daemon.isUp())
        return;
    daemon.processes.last().ended = m_clock.instant();
    daemon.processes.last().crashed = crashed;
}

void Estate::restart(Machine &machine, Daemon &daemon)
{
    stop(daemon);
    start(machine, daemon);
}

Task<> Estate::crashLater(Daemon &daemon, int pid, Milliseconds time)
{
    co_await m_clock.sleep(time);
    if (daemon.last().pid == pid)
        stop(daemon, true);
}

void Estate::reboot(Machine &machine)
{
    m_timers.start(powerCycle(machine));
}

Task<> Estate::powerCycle(Machine &machine)
{
    co_await m_clock.sleep(m_dice.time(0s, 2s));
    if (!std::exchange(machine.on, false))
        co_return;
    machine.work.cancel();
    ++machine.boot;
    machine.guardHoldsHost = machine.installing = machine.wantsReboot = machine.highstateDisabled = false;
    for (auto &[id, job] : machine.jobs)
        job.alive = false;
    for (Daemon &daemon : machine.daemons)
        stop(daemon);
    machine.jobChanged.wakeAll();
    co_await m_clock.sleep(m_dice.time(5s, 40s));
    machine.on = machine.serviceRuns = true;
    for (Daemon &daemon : machine.daemons)
        start(machine, daemon);
    if (machine.guarded)
        machine.work.start(runGuard(*this, m_clock, machine, *machine.guarded));
}

Task<bool> Estate::install(Machine &machine, Point release)
{
    machine.installing = machine.unfinished = true;
    machine.installed = release;
    ++machine.installs;
    machine.serviceRuns &= !machine.losesService || release != Point::Target;
    const Milliseconds time = m_installsMayHang && m_dice.percent(1) ? 100s : m_dice.time(1s, 8s);
    co_await m_clock.sleep(time);
    machine.installing = false;
    if (flawOn(machine) == Flaw::InstallFails)
        co_return false;
    machine.unfinished = false;
    machine.configured = release;
    co_return true;
}

void Estate::lowerAuthVersion(Machine &machine, Milliseconds time)
{
    machine.authLoweredUntil = m_clock.after(time);
    m_timers.start(restoreAuthVersionLater(machine, *machine.authLoweredUntil));
}

Task<> Estate::restoreAuthVersionLater(Machine &machine, Instant deadline)
{
    co_await m_clock.sleepUntil(deadline);
    if (machine.authLoweredUntil == deadline)
        restoreAuthVersion(machine);
}

void Estate::restoreAuthVersion(Machine &machine)
{
    Daemon &master = *machine.daemon(Role::Master);
    if (std::exchange(machine.authLoweredUntil, std::nullopt) && master.isUp())
        restart(machine, master);
}

bool Estate::answers(const Machine &minion, const Machine &master) const
{
    if (!minion.masters.contains(&master)) {
        const Machine &relay = *minion.masters.first();
        const Daemon *syndic = relay.daemon(Role::Syndic);
        return syndic && syndic->isUp() && relay.masters.contains(&master) && master.daemon(Role::Master)->isUp() &&
               answers(minion, relay);
    }
    return isSignedIn(minion, master) && !minion.daemon(Role::Minion)->last().deaf;
}

bool Estate::isSignedIn(const Machine &minion) const
{
    return std::ranges::any_of(minion.masters, [&](const Machine *master) { return isSignedIn(minion, *master); });
}

bool Estate::isSignedIn(const Machine &minion, const Machine &master) const
{
    const Daemon &agent = *minion.daemon(Role::Minion);
    const Daemon &server = *master.daemon(Role::Master);
    return agent.isUp() && server.isUp() && !agent.last().neverSignsIn &&
           (agent.last().release != Point::Ancient || server.last().takesOldMinions) &&
           m_clock.hasPassed(std::max(agent.last().started, server.last().started) + minion.timeToSignIn);
}

} // namespace saltlift::simulator
