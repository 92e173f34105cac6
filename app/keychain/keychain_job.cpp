#include "app/keychain/keychain_job.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QTimer>

namespace saltlift {

void runKeychainJob(QKeychain::Job *job, std::chrono::milliseconds timeout, QObject *context,
                    const std::function<void(std::optional<QString>)> &done)
{
    auto *timer = new QTimer(context);
    const auto finish = [job, timer, done](const std::optional<QString> &failure) {
        job->disconnect(timer);
        timer->stop();
        timer->deleteLater();
        done(failure);
    };
    QObject::connect(timer, &QTimer::timeout, timer, [timeout, finish] {
        finish(Tr::tr("no answer within %1 s").arg(std::chrono::duration<double>(timeout).count()));
    });
    QObject::connect(job, &QKeychain::Job::finished, timer, [job, finish] {
        const bool worked = job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound;
        finish(worked ? std::nullopt : std::optional(printableLine(job->errorString())));
    });
    timer->start(timeout);
    job->start();
}

} // namespace saltlift
