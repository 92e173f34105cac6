#include "app/rollout/wave_hook.h"

#include "models/labels.h"
#include "models/text.h"
#include "models/tr.h"

#include <QProcess>

namespace saltlift {

void runWaveHook(const QString &command, const RunState &state, int wave, QObject *context,
                 const std::function<void(QString)> &done)
{
    const Plan &plan = state.plan();
    if (command.isEmpty() || !plan.isRollout() || plan.waves.at(wave).onlyProves)
        return done({});
    // A wave can open again, and the hosts that were done by then have had both commands.
    const QDateTime &opened = state.waves().at(wave).opened;
    QStringList hosts;
    for (int index = 0; index < state.hosts().size(); ++index) {
        const HostRun &host = state.hosts().at(index);
        if (host.wave == wave && !host.leftOut && (!host.result || (opened.isValid() && host.finished >= opened)))
            hosts << plan.hosts.at(index).host.name;
    }

    auto *process = new QProcess(context);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SALTLIFT_RUN", state.id());
    environment.insert("SALTLIFT_STAGE", idOf(plan.waves.at(wave).stage));
    environment.insert("SALTLIFT_WAVE", QString::number(wave + 1));
    process->setProcessEnvironment(environment);
    process->setProcessChannelMode(QProcess::MergedChannels);

    const auto tail = std::make_shared<QByteArray>();
    const Seconds limit = plan.options.hooks.limit;
    const auto finish = [=](const QString &problem) {
        process->deleteLater();
        done(problem.isEmpty() ? problem : (problem + ' ' + printableLine(QString::fromUtf8(*tail))).trimmed());
    };
    QObject::connect(process, &QProcess::readyRead, context, [=] { *tail = (*tail + process->readAll()).right(400); });
    QObject::connect(process, &QProcess::errorOccurred, context, [=](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(process->errorString());
    });
    QObject::connect(process, &QProcess::finished, context, [=](int code, QProcess::ExitStatus status) {
        constexpr int timedOut = 124;
        if (status != QProcess::NormalExit || code == timedOut)
            finish(Tr::tr("It did not finish within %1.").arg(label(limit)));
        else
            finish(code == 0 ? QString() : Tr::tr("It exited with %1.").arg(code));
    });
    // timeout(1) ends the command's children too.
    process->start("timeout", {"-k", "5", QString::number(limit.count()), "/bin/sh", "-c", command});
    process->write((hosts.join('\n') + '\n').toUtf8());
    process->closeWriteChannel();
}

} // namespace saltlift
