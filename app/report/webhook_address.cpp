#include "app/report/webhook_address.h"

#include "app/report/webhook.h"
#include "models/tr.h"

#include <qt6keychain/keychain.h>

namespace saltlift {

namespace {

std::optional<Error> keychainError(const QKeychain::Job &job)
{
    if (job.error() == QKeychain::NoError || job.error() == QKeychain::EntryNotFound)
        return std::nullopt;
    return Error{
        QStringLiteral("no-keychain"),
        Tr::tr("The system keychain, which keeps the webhook's address, cannot be used: %1").arg(job.errorString())};
}

// The job deletes itself when it has finished.
template <typename Job, typename Done>
Job *newKeychainJob(QObject *context, Done done)
{
    auto *job = new Job(QStringLiteral("Saltlift"));
    job->setKey(QStringLiteral("webhook"));
    job->setInsecureFallback(false);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] { done(*job); });
    return job;
}

} // namespace

void loadWebhookAddress(QObject *context, std::function<void(Result<QUrl>)> done)
{
    newKeychainJob<QKeychain::ReadPasswordJob>(context, [done =
                                                             std::move(done)](const QKeychain::ReadPasswordJob &job) {
        if (const auto error = keychainError(job))
            done(*error);
        else
            done(job.textData().isEmpty() ? QUrl() : Webhook::parseAddress(job.textData()));
    })->start();
}

void saveWebhookAddress(const QUrl &address, QObject *context, std::function<void(std::optional<Error>)> done)
{
    auto *job = newKeychainJob<QKeychain::WritePasswordJob>(
        context, [done = std::move(done)](const QKeychain::Job &finished) { done(keychainError(finished)); });
    job->setTextData(address.toString(QUrl::FullyEncoded));
    job->start();
}

void forgetWebhookAddress(QObject *context, std::function<void(std::optional<Error>)> done)
{
    newKeychainJob<QKeychain::DeletePasswordJob>(context, [done = std::move(done)](const QKeychain::Job &job) {
        done(keychainError(job));
    })->start();
}

} // namespace saltlift
