#include "tests/simulator/probe_reply.h"

#include "app/async/simulated_clock.h"
#include "tests/simulator/guard.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

QString timestamps(const QString &property, Instant instant)
{
    const QString time = SimulatedClock::timeOf(instant).toString(Qt::ISODate).replace('T', ' ').chopped(1);
    return "unit|" + property + "Timestamp=Day " + time + " UTC\nunit|" + property +
           "TimestampMonotonic=" + QString::number(instant.time_since_epoch().count() * 1000) + '\n';
}

QString unitLines(const Machine &machine, const Daemon &daemon)
{
    const Process &process = daemon.last();
    QString lines = "unit|Id=" + daemon.name() + ".service\n" + timestamps("ExecMainStart", process.started);
    if (daemon.isUp()) {
        return lines + "unit|ActiveState=active\nunit|MainPID=" + QString::number(process.pid) + "\nprogram|" +
               daemon.name() + (process.code == machine.installs ? "|installed\n" : "|replaced\n");
    }
    lines += timestamps("ExecMainExit", *process.ended);
    return lines + (process.crashed ? "unit|ActiveState=failed\nunit|Result=exit-code\n"
                                    : "unit|ActiveState=inactive\nunit|Result=success\n");
}

QString packageLines(const Machine &machine, const QString &name)
{
    QString lines = QStringLiteral("dpkg|salt|%1%2 |%3|%4|%5\ncandidate|%3|3006.28\n")
                        .arg(machine.held ? "h" : "i", machine.unfinished ? "U" : "i", name,
                             versionOf(machine.installed), machine.unfinished ? versionOf(machine.configured) : "");
    for (const Point point : {Point::Ancient, Point::Older, Point::Old, Point::Target})
        lines += "offered|" + name + '|' + versionOf(point) + '\n';
    if (machine.downloaded)
        lines += "cached|" + name + '|' + versionOf(*machine.downloaded) + '\n';
    return lines;
}

QString masterLines(const Machine &master, Estate &estate)
{
    QString lines = "master|key of " + master.name + "\nsetting|master|default_auth_version|" +
                    (master.installed == Point::Ancient ? "0\n" : "3\n");
    if (master.authLoweredUntil)
        lines += "setting|master|minimum_auth_version|0\nchanged-setting|auth-version\n";
    if (master.daemon(Role::Syndic))
        lines += "setting|master|syndic_master|" + master.masters.first()->name + ".invalid\n";
    for (const Machine &minion : estate.machines()) {
        if (minion.masters.contains(&master))
            lines += "key|minions|" + minion.name + '\n';
    }
    return lines;
}

} // namespace

QString probeReply(const Machine &machine, Estate &estate, const Clock &clock)
{
    QString lines = QStringLiteral("system|%1-%2|%1\nos|ID=%3\nos|PRETTY_NAME=%3\nclock|%4\nmanager|apt\n"
                                   "setting|minion|id|%1\n")
                        .arg(machine.name, QString::number(machine.boot), machine.system,
                             QString::number(clock.now().toSecsSinceEpoch()));
    for (const Machine *master : machine.masters)
        lines += "setting|minion|master|" + master->name + ".invalid\n";
    lines += packageLines(machine, "salt-common");
    for (const Daemon &daemon : machine.daemons)
        lines += packageLines(machine, daemon.name()) + unitLines(machine, daemon);
    if (machine.daemon(Role::Master))
        lines += masterLines(machine, estate);
    lines += machine.installing ? "lock-holder|7 /usr/bin/dpkg\n" : "";
    lines += machine.wantsReboot ? "reboot-required\n" : "";
    lines += clock.hasPassed(machine.lease.until) ? "" : "leased\n";
    return lines + guardLines(machine.guarded);
}

} // namespace saltlift::simulator
