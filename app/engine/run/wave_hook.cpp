#include "app/engine/run/wave_hook.h"

#include "models/base/duration.h"
#include "models/base/text.h"

#include <QProcess>

namespace saltlift {

namespace {

Message problemOf(const QProcess &process, Seconds limit)
{
    constexpr int timedOut = 124;
    if (process.error() == QProcess::FailedToStart)
        return process.errorString();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() == timedOut)
        return MESSAGE("command-timed-out", "The command did not finish within %1.").arg(durationOf(limit));
    return process.exitCode() == 0 ? QString()
                                   : MESSAGE("command-exited", "The command exited with %1.").arg(process.exitCode());
}

} // namespace

Task<Message> runWaveHook(QString command, const RunState &state, int wave, Clock &clock)
{
    const Plan &plan = state.plan();
    if (command.isEmpty() || !plan.traits().isRollout || plan.waves.at(wave).onlyProves)
        co_return QString();
    // A wave can open again, and the hosts that were done by then have had both commands.
    const QDateTime &opened = state.waves().at(wave).opened;
    QStringList hosts;
    for (int index = 0; index < state.hosts().size(); ++index) {
        const HostRun &host = state.hosts().at(index);
        if (host.wave == wave && !host.leftOut && (!host.result || (opened.isValid() && host.finished >= opened)))
            hosts << plan.hosts.at(index).host.name;
    }

    QByteArray tail;
    Condition ended(clock);
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SALTLIFT_RUN", state.id());
    environment.insert("SALTLIFT_STAGE", idOf(plan.waves.at(wave).stage));
    environment.insert("SALTLIFT_WAVE", QString::number(plan.numberOf(wave)));
    environment.insert("SALTLIFT_WAVE_NAME", plan.waves.at(wave).name);
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&process, &QProcess::readyRead, [&] { tail = (tail + process.readAll()).right(400); });
    QObject::connect(&process, &QProcess::stateChanged, [&] { ended.wakeAll(); });

    // timeout(1) ends the command's children too.
    const Seconds limit = plan.options.hooks.limit;
    process.start("timeout", {"-k", "5", QString::number(limit.count()), "/bin/sh", "-c", command});
    process.write((hosts.join('\n') + '\n').toUtf8());
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning)
        co_await ended.wait();

    const Message problem = problemOf(process, limit);
    co_return problem.isEmpty() ? problem : join({problem, printableLine(QString::fromUtf8(tail)).trimmed()});
}

} // namespace saltlift
