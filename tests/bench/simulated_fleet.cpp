#include "simulated_fleet.h"

#include <QTimer>

namespace saltlift::bench {

namespace {

QByteArray simulatedName(int number)
{
    return number == 0 ? "master" : "minion" + QByteArray::number(number);
}

} // namespace

SimulatedFleet::SimulatedFleet(int hosts, int looks)
    : SshTransport({.useKeychain = false}), m_hosts(hosts), m_looks(looks)
{}

QByteArray SimulatedFleet::roster(int hosts)
{
    QByteArray text;
    for (int number = 0; number < hosts; ++number)
        text += simulatedName(number) + ":\n  host: " + simulatedName(number) + ".invalid\n  user: root\n";
    return text;
}

void SimulatedFleet::call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done)
{
    const QByteArray request = call.script.sliced(call.script.indexOf("request() {\n") + 12);
    // A job's script is large, and only its first word matters here.
    QTimer::singleShot(
        0, context,
        [this, name = host.name, request = request.startsWith("job_start") ? request.first(9) : request, done] {
            QByteArray reply = "begin\n" + answer(name, request) + "end";
            done(Reply{"@sl1\t" + reply.replace('|', '\t').replace("\n", "\n@sl1\t") + '\n'});
        });
}

QByteArray SimulatedFleet::versionOf(const QString &host) const
{
    return m_looksSoFar.value(host) >= m_looks ? "3006.30" : "3006.29";
}

QByteArray SimulatedFleet::answer(const QString &host, const QByteArray &request)
{
    const QList<QByteArray> words = request.simplified().split(' ');
    if (words.first() == "probe")
        return probe(host);
    if (words.first() == "lease_claim")
        return "lease|ok\n";
    if (words.first() == "job_start")
        return "lease|ok\nstarted\n";
    if (words.first() == "job_watch")
        return watch(host, words.at(2).toLongLong());
    if (!words.first().startsWith("ask_") && words.first() != "tell_minions")
        return {};
    ++m_questions;
    QByteArray lines = "files|3|abc\nserved\n";
    const qsizetype first = words.first() == "ask_activity"   ? 1
                            : words.first() == "ask_versions" ? 2
                            : words.first() == "tell_minions" ? 3
                                                              : 4;
    for (const QByteArray &id : words.mid(first, words.size() - 3 - first).join(',').split(','))
        lines += words.first() == "tell_minions"   ? "told|{\"" + id + "\": {}}\n"
                 : words.first() == "ask_activity" ? "activity|{\"" + id + "\": {}}\n"
                                                   : "version|{\"" + id + "\": \"" + versionOf(id) + "\"}\n";
    return lines;
}

QByteArray SimulatedFleet::probe(const QString &host) const
{
    QByteArray lines = "system|boot|" + host.toUtf8() +
                       "|x86_64\nos|PRETTY_NAME=Debian GNU/Linux 12 (bookworm)\nos|ID=debian\n"
                       "disk|/var/lib|9000000\nmanager|apt\ninstalled-at|1000\nrefreshed|1790000000\nclock|1790000000\n"
                       "cached-id|" +
                       host.toUtf8() + "\nmain-file|minion|/m\nentry|minion|/m|master: master.invalid\nconnections|1\n";
    const bool master = host == "master";
    for (const QByteArray &package :
         master ? QList<QByteArray>{"common", "master", "minion"} : QList<QByteArray>{"common", "minion"}) {
        const QByteArray name = "salt-" + package;
        lines += "dpkg|salt|ii |" + name + '|' + versionOf(host) + "|\ncandidate|" + name + "|3006.30\n";
        for (int point = 25; point <= 30; ++point)
            lines += "offered|" + name + "|3006." + QByteArray::number(point) + '\n';
        if (package != "common") {
            lines += "unit|Id=" + name +
                     ".service\nunit|ActiveState=active\nunit|MainPID=7\nunit|KillMode=mixed\n"
                     "unit|ExecMainStartTimestamp=Thu 2026-01-01 00:00:00 UTC\n" +
                     ("journal|" + name + "|Started " + name + ".service - The Salt daemon.\n").repeated(4);
        }
    }
    lines += master ? "master|key\n" : "";
    for (int number = 0; master && number < m_hosts; ++number)
        lines += "key|minions|" + simulatedName(number) + '\n';
    return lines;
}

QByteArray SimulatedFleet::watch(const QString &host, qint64 offset)
{
    const int looks = m_looksSoFar[host] += host == "master" ? m_looks : 1;
    const bool finished = looks >= m_looks;
    const QByteArray log = "@sl1\tstep\t4\nUnpacking salt-common ...\npmstatus:salt-common:" +
                           QByteArray::number(100 * looks / (m_looks + 1)) + ":Unpacking\n";
    return QByteArray(finished ? "completed\njob|finished" : "job|running") + "|1|boot|boot\nlog|" +
           QByteArray::number(offset) + '|' + QByteArray::number(offset + log.size()) + '|' + log.toBase64() + '\n';
}

} // namespace saltlift::bench
