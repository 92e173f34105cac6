#pragma once

#include <qt6keychain/keychain.h>

#include <chrono>
#include <functional>
#include <optional>

namespace saltlift {

/// A job for one of Saltlift's entries. It cannot be cancelled, so it has no parent and deletes itself when it ends.
template <typename Job>
Job *newKeychainJob(const QString &key)
{
    auto *job = new Job(QStringLiteral("Saltlift"));
    job->setKey(key);
    job->setInsecureFallback(false);
    return job;
}

/// Calls `done` once, unless `context` is gone: with the cause if the keychain could not be used, or did not answer
/// in time, as a locked one may never do. A missing entry is no failure. After a failure the job may be gone.
void runKeychainJob(QKeychain::Job *job, std::chrono::milliseconds timeout, QObject *context,
                    const std::function<void(std::optional<QString>)> &done);

} // namespace saltlift
