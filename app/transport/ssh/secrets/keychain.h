#pragma once

#include <QMap>
#include <QObject>

#include <chrono>
#include <deque>
#include <functional>
#include <optional>

namespace QKeychain {
class Job;
}

namespace saltlift::ssh {

/// Named secrets in the system keychain. They share one entry, because QtKeychain cannot list entries to forget them,
/// and a lookup for each of a thousand hosts would be slow.
class Keychain : public QObject
{
public:
    using Secrets = QMap<QString, QString>;
    /// Gets the cause if the keychain could not be used.
    using Done = std::function<void(std::optional<QString>)>;

    explicit Keychain(std::chrono::milliseconds timeout) : m_timeout(timeout) {}

    void load(Done done);
    /// Without a value it removes the secret.
    void store(const QString &name, const std::optional<QString> &value, Done done);
    void clear(Done done);

    const Secrets &secrets() const { return m_secrets; }
    /// Lets pending writes finish, for a program that is about to end.
    void finishWrites();

private:
    void enqueue(std::function<void(Done)> operation, Done done);
    void startNext();
    void read(const Done &done);
    void write(const Done &done);
    void run(QKeychain::Job *job, const Done &done);

    std::chrono::milliseconds m_timeout;
    Secrets m_secrets;
    std::deque<std::pair<std::function<void(Done)>, Done>> m_queue;
    int m_writes = 0;
};

} // namespace saltlift::ssh
