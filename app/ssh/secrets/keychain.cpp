#include "app/ssh/secrets/keychain.h"

#include "app/ssh/wording.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace saltlift::ssh {

namespace {

template <typename Job>
Job *newKeychainJob()
{
    auto *job = new Job(QStringLiteral("Saltlift"));
    job->setKey(QStringLiteral("ssh-secrets"));
    return job;
}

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
    // Read again first, to keep what another Saltlift has stored since.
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
    auto *job = newKeychainJob<QKeychain::ReadPasswordJob>();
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
        run(newKeychainJob<QKeychain::DeletePasswordJob>(), done);
        return;
    }
    QJsonObject stored;
    for (auto secret = m_secrets.cbegin(); secret != m_secrets.cend(); ++secret)
        stored.insert(secret.key(), *secret);
    auto *job = newKeychainJob<QKeychain::WritePasswordJob>();
    job->setTextData(QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact)));
    run(job, done);
}

// A job cannot be cancelled, so it has no parent and deletes itself when it ends.
void Keychain::run(QKeychain::Job *job, const Done &done)
{
    auto *timer = new QTimer(this);
    const auto finish = [job, timer, done](const std::optional<QString> &failure) {
        job->disconnect(timer);
        timer->stop();
        timer->deleteLater();
        done(failure);
    };
    connect(timer, &QTimer::timeout, timer,
            [this, finish] { finish(Wording::tr("no answer within %1").arg(Wording::duration(m_patience))); });
    connect(job, &QKeychain::Job::finished, timer, [job, finish] {
        const bool worked = job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound;
        finish(worked ? std::nullopt : std::optional(Wording::lastWords(job->errorString().toUtf8())));
    });
    timer->start(m_patience);
    job->start();
}

} // namespace saltlift::ssh
