#include "app/report/webhook/webhook_address.h"

#include "app/keychain/keychain_job.h"
#include "app/report/webhook/webhook.h"
#include "models/base/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr const char *webhookEntry = "webhook";

// The timeout is long, because the keychain may be asking the operator to unlock it.
void runWebhookJob(QKeychain::Job *job, QObject *context, std::function<void(std::optional<Error>)> done)
{
    runKeychainJob(job, 60s, context, [done = std::move(done)](const std::optional<QString> &failure) {
        const QString text = Tr::tr("The system keychain, which keeps the webhook's address, cannot be used: %1");
        done(failure ? std::optional(Error{ErrorId::NoKeychain, text.arg(*failure)}) : std::nullopt);
    });
}

} // namespace

void loadWebhookAddress(QObject *context, std::function<void(Result<QUrl>)> done)
{
    auto *job = newKeychainJob<QKeychain::ReadPasswordJob>(webhookEntry);
    runWebhookJob(job, context, [job, done = std::move(done)](const std::optional<Error> &error) {
        if (error)
            done(*error);
        else
            done(job->textData().isEmpty() ? QUrl() : Webhook::parseAddress(job->textData()));
    });
}

void saveWebhookAddress(const QUrl &address, QObject *context, std::function<void(std::optional<Error>)> done)
{
    auto *job = newKeychainJob<QKeychain::WritePasswordJob>(webhookEntry);
    job->setTextData(address.toString(QUrl::FullyEncoded));
    runWebhookJob(job, context, std::move(done));
}

void forgetWebhookAddress(QObject *context, std::function<void(std::optional<Error>)> done)
{
    runWebhookJob(newKeychainJob<QKeychain::DeletePasswordJob>(webhookEntry), context, std::move(done));
}

} // namespace saltlift
