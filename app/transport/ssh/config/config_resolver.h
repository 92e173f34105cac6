#pragma once

#include "app/transport/ssh/config/config_outline.h"
#include "app/transport/ssh/config/destination.h"
#include "app/transport/ssh/config/endpoint.h"
#include "models/base/message.h"

#include <chrono>
#include <future>
#include <mutex>

namespace saltlift::ssh {

/// Applies the operator's SSH configuration to hosts by asking `ssh -G`, as seldom as it can. Any thread may ask.
class ConfigResolver
{
public:
    ConfigResolver(QString configFile, std::chrono::milliseconds timeout);

    /// Blocks while ssh runs.
    Result<EndpointPtr, Message> resolve(const Host &host);
    /// How often ssh has been run.
    int sshRuns() const { return m_sshRuns; }

private:
    using Answer = Result<SshSettings, Message>;
    struct Sample {
        Answer answer;
        bool appliesToGroup = false;
    };

    /// `keys` are the key files of the destination and then of its jump hosts, the nearest first.
    Result<EndpointPtr, Message> endpoint(const Destination &destination, std::optional<QList<Destination>> jumps,
                                          const QStringList &keys, int depth);
    Answer settings(const Destination &destination);
    Answer askSsh(const Destination &destination);
    Sample once(const QByteArray &key, const std::function<Sample()> &ask);
    std::shared_ptr<const ConfigOutline> outline();

    const QString m_configFile;
    const std::chrono::milliseconds m_timeout;
    std::atomic<int> m_sshRuns = 0;
    std::mutex m_mutex;
    std::shared_ptr<const ConfigOutline> m_outline;
    std::chrono::steady_clock::time_point m_outlineRead;
    QHash<QByteArray, std::shared_future<Sample>> m_samples;
    QByteArrayList m_failed;
};

} // namespace saltlift::ssh
