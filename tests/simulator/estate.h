#pragma once

#include "models/host/host.h"
#include "tests/simulator/dice.h"
#include "tests/simulator/machine.h"

#include <deque>

namespace saltlift::simulator {

/// What is wrong with the target release.
enum class Flaw { None, Exits, DiesLater, Mute, NeverSignsIn, InstallFails, MasterExits };

/// Simulated machines, and what Salt, systemd and dpkg do on them.
class Estate
{
public:
    static constexpr QStringView password = u"correct-horse-battery";

    /// The dice decide the masters, the minions and the target's flaw.
    Estate(Clock &clock, Dice &dice);

    std::deque<Machine> &machines() { return m_machines; }
    Machine &at(const QString &name);
    Machine &any() { return m_machines.at(static_cast<size_t>(m_dice.bounded(static_cast<int>(m_machines.size())))); }
    Hosts inventory() const;
    Flaw flaw() const { return m_flaw; }
    /// Of an agent that the flaw ends.
    Milliseconds lifetime() const { return m_lifetime; }
    /// The flaw of what is installed there now.
    Flaw flawOn(const Machine &machine) const;

    void setInstallsMayHang(bool may) { m_installsMayHang = may; }

    void start(Machine &machine, Daemon &daemon);
    void stop(Daemon &daemon, bool crashed = false);
    void restart(Machine &machine, Daemon &daemon);
    /// Returns at once.
    void reboot(Machine &machine);
    /// False if a maintainer script fails.
    Task<bool> install(Machine &machine, Point release);
    /// The master puts the setting back by itself at the end of that time.
    void lowerAuthVersion(Machine &machine, Milliseconds time);
    void restoreAuthVersion(Machine &machine);
    bool isSignedIn(const Machine &minion) const;
    /// Whether the minion would answer a question through that master now.
    bool answers(const Machine &minion, const Machine &master) const;

private:
    bool isSignedIn(const Machine &minion, const Machine &master) const;
    Machine &add(const QString &name, Point release, const QList<Role> &roles, const QList<Machine *> &masters);
    Task<> crashLater(Daemon &daemon, int pid, Milliseconds time);
    Task<> powerCycle(Machine &machine);
    Task<> restoreAuthVersionLater(Machine &machine, Instant deadline);

    Clock &m_clock;
    Dice &m_dice;
    std::deque<Machine> m_machines;
    Flaw m_flaw = Flaw::None;
    QString m_flawedSystem; ///< Empty for all.
    Milliseconds m_lifetime{0};
    bool m_installsMayHang = false;
    int m_lastPid = 100;
    TaskGroup m_timers;
};

} // namespace saltlift::simulator
