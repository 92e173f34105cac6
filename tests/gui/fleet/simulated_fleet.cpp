#include "tests/gui/fleet/simulated_fleet.h"

#include "tests/relay/played_relay.h"

#include <QTimer>

namespace saltlift {

namespace {

using Fault = SimulatedFleet::Fault;

QByteArray versionOf(const SimulatedFleet::Machine &machine)
{
    return machine.upgraded ? "3006.30" : "3006.29";
}

QByteArray packageLines(const QByteArray &name, const SimulatedFleet::Machine &machine)
{
    const bool unpacked = name == "salt-common" ? machine.fault == Fault::Interrupted
                                                : machine.fault == Fault::PostinstFails && machine.upgraded;
    QByteArray lines = unpacked ? "dpkg|salt|iU |" + name + "|3006.30|3006.29\n"
                                : "dpkg|salt|ii |" + name + '|' + versionOf(machine) + "|\n";
    lines += "candidate|" + name + "|3006.30\n";
    for (int point = machine.hasWayBack ? 25 : 30; point <= 30; ++point)
        lines += "offered|" + name + "|3006." + QByteArray::number(point) + '\n';
    if (!machine.alsoOffered.isEmpty())
        lines += "offered|" + name + '|' + machine.alsoOffered + '\n';
    return lines;
}

QByteArray unitLines(const QByteArray &name, Fault fault)
{
    QByteArray lines =
        "unit|Id=" + name + ".service\nunit|KillMode=mixed\nunit|ExecMainStartTimestamp=Thu 2026-01-01 00:00:00 UTC\n";
    lines += fault == Fault::AgentDown ? "unit|ActiveState=failed\nunit|Result=signal\n"
                                       : "unit|ActiveState=active\nunit|MainPID=7\n";
    lines += fault == Fault::UnitChanged ? "unit|NeedDaemonReload=yes\n" : "";
    if (fault == Fault::OldCode)
        lines += "program|" + name + "|replaced\n";
    if (fault == Fault::StrayProcess)
        lines += "stray|" + name + "|4711 /usr/bin/salt-minion -d\n";
    return lines + QByteArray("journal|" + name + "|Started " + name + ".service - The Salt daemon.\n").repeated(4);
}

QByteArray requestIn(const QByteArray &script)
{
    QByteArray request = script.sliced(script.indexOf("request() {\n") + 12);
    // A job's script is large, and only its kind and the place of its install matter here.
    if (request.startsWith("job_start")) {
        const qsizetype steps = request.lastIndexOf("job_steps() {");
        request =
            "job_start " + request.mid(request.lastIndexOf("job_main"), 80).split(' ').at(2) + ' ' +
            QByteArray::number(request.mid(steps, request.indexOf("\nstep step_install ") - steps).count("\nstep "));
    }
    return request;
}

void giveUp(SimulatedFleet::Machine &machine)
{
    machine.upgraded = !machine.hasWayBack;
    machine.fault = machine.hasWayBack ? Fault::None : Fault::AgentDown;
    machine.guard = "guard|job|" + QByteArray(machine.hasWayBack ? "reverted" : "left") +
                    "|3006.29|3006.30|1790000000|0|died|salt-minion\n"
                    "guard-cause|ModuleNotFoundError: No module named 'tornado'\n"
                    "guard-cause|salt-minion.service: Main process exited, code=exited, status=1/FAILURE\n";
}

} // namespace

std::shared_ptr<SimulatedFleet::Estate> SimulatedFleet::numbered(int hosts)
{
    auto estate = std::make_shared<Estate>();
    for (int number = 0; number < hosts; ++number) {
        const QString name = number == 0 ? QStringLiteral("master") : "minion" + QString::number(number);
        estate->hosts << Host{.name = name, .address = name + ".invalid"};
    }
    return estate;
}

QByteArray SimulatedFleet::roster(const std::shared_ptr<Estate> &estate)
{
    QString text;
    for (const Host &host : std::as_const(estate->hosts)) {
        text += host.name + ":\n  host: " + host.address + "\n  user: root\n";
        text += "  route: " + idOf(host.route) + '\n';
        text += host.groups.isEmpty() ? QString() : "  groups: [" + host.groups.join(", ") + "]\n";
    }
    return text.toUtf8();
}

SimulatedFleet::SimulatedFleet(std::shared_ptr<Estate> estate, int looks)
    : SshTransport({.useKeychain = false}), m_estate(std::move(estate)), m_looks(looks)
{}

void SimulatedFleet::call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done)
{
    const QMutexLocker locker(&m_estate->mutex);
    m_estate->logins << host.name;
    QTimer::singleShot(0, context, [this, name = host.name, request = requestIn(call.script), done] {
        done(Reply{run(name, request)});
    });
}

// A reply a millisecond is faster than a real master gathers them.
Transport::OutputHandler SimulatedFleet::openStream(const Host &, const QByteArray &, QObject *context,
                                                    OutputHandler onOutput, std::function<void(CallResult)>)
{
    QTimer::singleShot(0, context, [onOutput] { onOutput(played::ready); });
    return [this, context, onOutput](const QByteArray &line) {
        const played::Publish publish = played::publishIn(line);
        const QMutexLocker locker(&m_estate->mutex);
        ++m_estate->publishes;
        int delay = 0;
        for (const auto &[minion, script] : publish.scripts) {
            const Machine machine = m_estate->machines.value(minion);
            const auto reply = [=, this, number = publish.number, id = minion, request = requestIn(script)] {
                onOutput(machine.fault == Fault::AgentDown
                             ? played::silence(number, id)
                             : played::answer(number, id, versionOf(machine), run(id, request)));
            };
            QTimer::singleShot(++delay, Qt::PreciseTimer, context, reply);
        }
    };
}

QByteArray SimulatedFleet::run(const QString &host, const QByteArray &request)
{
    QByteArray reply = "begin\n" + answer(host, request) + "end";
    return "@sl1\t" + reply.replace('|', '\t').replace("\n", "\n@sl1\t") + '\n';
}

QByteArray SimulatedFleet::answer(const QString &host, const QByteArray &request)
{
    const QMutexLocker locker(&m_estate->mutex);
    const QList<QByteArray> words = request.simplified().split(' ');
    if (words.first() == "probe")
        return probe(host);
    if (words.first() == "lease_claim")
        return "lease|ok\n";
    if (words.first() == "job_start") {
        Machine &machine = m_estate->machines[host];
        ++machine.jobs;
        machine.looks = 0;
        machine.repairs = words.at(1) == "repair";
        machine.rehearses = words.at(1) == "rehearsal";
        machine.installStep = words.at(2).toInt();
        machine.guard.clear();
        return "lease|ok\nstarted\n";
    }
    if (words.first() == "health_record" || words.first() == "health_compare") {
        QByteArray lines;
        for (const QByteArray kind : {"service", "port", "api", "mode", "mine", "error"})
            lines += "sign|looked|" + kind + "\nearlier|" + words.at(words.size() - 4) + "|looked|" + kind + '\n';
        return lines;
    }
    if (words.first() == "compare_states")
        return "compared\n";
    if (words.contains("last_states"))
        return "states|" + m_estate->machines.value(host).states + '\n';
    if (words.first() == "job_watch")
        return watch(host, words.at(2).toLongLong());
    return words.first().startsWith("ask_") || words.first() == "tell_minions" ? askMinions(words) : QByteArray();
}

QByteArray SimulatedFleet::askMinions(const QList<QByteArray> &words)
{
    ++m_questions;
    QByteArray lines = "files|3|abc\nserved\n";
    const qsizetype first = words.first() == "ask_activity"   ? 1
                            : words.first() == "ask_versions" ? 2
                            : words.first() == "tell_minions" ? 3
                                                              : 4;
    for (const QByteArray &id : words.mid(first, words.size() - 3 - first).join(',').split(',')) {
        const Machine machine = m_estate->machines.value(id);
        if (machine.fault == Fault::AgentDown)
            continue;
        lines += words.first() == "tell_minions"   ? "told|{\"" + id + "\": {}}\n"
                 : words.first() == "ask_activity" ? "activity|{\"" + id + "\": \";\"}\n"
                                                   : "version|{\"" + id + "\": \"" + versionOf(machine) + "\"}\n";
    }
    return lines;
}

QByteArray SimulatedFleet::probe(const QString &host) const
{
    const Host &top = std::as_const(m_estate->hosts).first();
    const Machine machine = m_estate->machines.value(host);
    QByteArray lines = "system|boot|" + host.toUtf8() +
                       "|x86_64\nos|PRETTY_NAME=Debian GNU/Linux 12 (bookworm)\nos|ID=debian\n"
                       "disk|/var/lib|9000000\nmanager|apt\ninstalled-at|1000\nrefreshed|1790000000\nclock|1790000000\n"
                       "cached-id|" +
                       host.toUtf8() + "\nmain-file|minion|/m\nentry|minion|/m|master: " + top.address.toUtf8() +
                       "\nconnections|1\n";
    lines += packageLines("salt-common", machine) + packageLines("salt-minion", machine) +
             unitLines("salt-minion", machine.fault) + machine.guard;
    if (host != top.name)
        return lines;
    lines += packageLines("salt-master", machine) + unitLines("salt-master", Fault::None) + "master|key\n";
    for (const Host &minion : std::as_const(m_estate->hosts))
        lines += "key|minions|" + minion.name.toUtf8() + '\n';
    return lines;
}

QByteArray SimulatedFleet::watch(const QString &host, qint64 offset)
{
    Machine &machine = m_estate->machines[host];
    machine.looks += host == std::as_const(m_estate->hosts).first().name ? m_looks : 1;
    if (machine.rehearses)
        return machine.causes + "compared\ncompleted\njob|finished|1|boot|boot\n";
    const QByteArray step = QByteArray::number(machine.repairs ? 1 : machine.installStep);
    const QByteArray heading = offset > 0 ? QByteArray() : "@sl1\tstep\t" + step + '\n';
    QByteArray log =
        heading + (machine.repairs ? QByteArray("Done.\n")
                                   : "Unpacking salt-common ...\npmstatus:salt-common:" +
                                         QByteArray::number(100 * machine.looks / (m_looks + 1)) + ":Unpacking\n");
    QByteArray state = "job|running";
    if (machine.looks >= m_looks) {
        const bool fails = !machine.repairs && machine.fault == Fault::PostinstFails;
        machine.upgraded |= !machine.repairs;
        machine.fault = machine.repairs ? Fault::None : machine.fault;
        if (machine.fault == Fault::BadRelease)
            giveUp(machine);
        state = machine.guard + (fails ? "failed|" + step + "|100" : "compared") + "\ncompleted\njob|finished";
        log += fails ? "dpkg: error processing package salt-minion (--configure):\n installed salt-minion package "
                       "post-installation script subprocess returned error exit status 1\n"
                     : "";
    }
    return state + "|1|boot|boot\nlog|" + QByteArray::number(offset) + '|' + QByteArray::number(offset + log.size()) +
           '|' + log.toBase64() + '\n';
}

} // namespace saltlift
