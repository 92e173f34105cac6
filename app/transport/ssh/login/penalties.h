#pragma once

#include "app/transport/ssh/io/io_loop.h"

#include <QHash>
#include <QString>

#include <mutex>

namespace saltlift::ssh {

/// From version 9.8 on, sshd adds a penalty of some seconds to a client's address for each connection that ends without
/// a login (PerSourcePenalties). It refuses that address once the sum exceeds 15 s. This class tracks the same sum with
/// sshd's default values. It delays a login until, even if that login fails, the operator could still fail once without
/// being locked out.
class Penalties
{
public:
    static constexpr std::chrono::seconds forNoAttempt{1};
    static constexpr std::chrono::seconds forRefusal{5};
    static constexpr std::chrono::seconds forTimeout{10};

    /// The penalties are kept as files in the folder, so that they outlast the process.
    explicit Penalties(QString folder) : m_folder(std::move(folder)) {}

    static bool areUsedBy(const QString &serverBanner);

    /// One connection, from its handshake on.
    class Attempt
    {
    public:
        Attempt(Penalties &penalties, const QString &route);
        Attempt(const Attempt &) = delete;
        ~Attempt();

        /// Whether the login may go ahead now.
        bool tryToBegin();
        /// Sets the penalty that sshd would add if the connection ended now.
        void setPenalty(std::chrono::seconds penalty) { m_penalty = penalty; }

    private:
        Penalties &m_penalties;
        const QString m_file;
        std::chrono::seconds m_penalty = forNoAttempt;
        bool m_begun = false;
    };

private:
    const QString m_folder;
    std::mutex m_mutex;
    QHash<QString, int> m_inProgress;
};

} // namespace saltlift::ssh
