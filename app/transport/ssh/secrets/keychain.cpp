#include "app/transport/ssh/secrets/keychain.h"

#include "app/keychain/keychain_job.h"
#include "app/transport/ssh/wording.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

namespace saltlift::ssh {

namespace {

constexpr const char *keychainEntry = "ssh-secrets";

} // namespace

void Keychain::load(Done done)
{
    enqueue([this](const Done &next) { read(next); }, std::move(done));
}

void Keychain::store(const QString &name, const std::optional<QString> &value, Done done)
{
    const auto apply = [this, name, value] {
        if (value)
            m_secrets.insert(name, *value);
        else
            m_secrets.remove(name);
    };
    // The entry is read again first, to keep what another Saltlift process has stored since.
    const auto change = [this, apply](const Done &next) {
        read([this, apply, next](const std::optional<QString> &failure) {
            apply();
            failure ? next(failure) : write(next);
        });
    };
    ++m_writes;
    enqueue(change, [this, done = std::move(done)](const std::optional<QString> &failure) {
        --m_writes;
        done(failure);
    });
}

void Keychain::clear(Done done)
{
    m_secrets.clear();
    enqueue(
        [this](const Done &next) {
            m_secrets.clear();
            write(next);
        },
        std::move(done));
}

void Keychain::finishWrites()
{
    const QDeadlineTimer deadline(std::chrono::seconds(3));
    QTimer tick;
    tick.start(100);
    while (m_writes > 0 && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

void Keychain::enqueue(std::function<void(Done)> operation, Done done)
{
    m_queue.emplace_back(std::move(operation), std::move(done));
    if (m_queue.size() == 1)
        startNext();
}

void Keychain::startNext()
{
    m_queue.front().first([this](const std::optional<QString> &failure) {
        const Done done = std::move(m_queue.front().second);
        m_queue.pop_front();
        if (!m_queue.empty())
            startNext();
        done(failure);
    });
}

void Keychain::read(const Done &done)
{
    auto *job = newKeychainJob<QKeychain::ReadPasswordJob>(keychainEntry);
    run(job, [this, job, done](const std::optional<QString> &failure) {
        if (!failure) {
            const QJsonObject stored = QJsonDocument::fromJson(job->textData().toUtf8()).object();
            m_secrets.clear();
            for (auto secret = stored.begin(); secret != stored.end(); ++secret)
                m_secrets.insert(secret.key(), secret->toString());
        }
        done(failure);
    });
}

void Keychain::write(const Done &done)
{
    if (m_secrets.isEmpty()) {
        run(newKeychainJob<QKeychain::DeletePasswordJob>(keychainEntry), done);
        return;
    }
    QJsonObject stored;
    for (auto secret = m_secrets.cbegin(); secret != m_secrets.cend(); ++secret)
        stored.insert(secret.key(), *secret);
    auto *job = newKeychainJob<QKeychain::WritePasswordJob>(keychainEntry);
    job->setTextData(QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact)));
    run(job, done);
}

void Keychain::run(QKeychain::Job *job, const Done &done)
{
    runKeychainJob(job, m_timeout, this, [done](const std::optional<QString> &failure) {
        done(failure ? std::optional(Wording::lastWords(failure->toUtf8())) : std::nullopt);
    });
}

} // namespace saltlift::ssh
