#pragma once

#include "app/transport/ssh/io/io_loop.h"

#include <QHash>
#include <QString>

#include <mutex>

namespace saltlift::ssh {

/// From version 9.8 on, sshd charges an address some seconds for each connection that ends without a login
/// (PerSourcePenalties), and turns it away while it owes more than 15. This keeps the same account, at sshd's default
/// prices, and holds a login back until a failure would still leave room for one of the operator's own.
class Penalties
{
public:
    static constexpr std::chrono::seconds forNoAttempt{1};
    static constexpr std::chrono::seconds forRefusal{5};
    static constexpr std::chrono::seconds forTimeout{10};

    /// The debts are files there, so that one command knows of the one before it.
    explicit Penalties(QString folder) : m_folder(std::move(folder)) {}

    static bool areChargedBy(const QString &serverBanner);

    /// One connection, from its handshake on.
    class Attempt
    {
    public:
        Attempt(Penalties &penalties, const QString &route);
        Attempt(const Attempt &) = delete;
        ~Attempt();

        /// Whether the login may go ahead now.
        bool tryToBegin();
        /// What the connection costs if it ends now.
        void setPrice(std::chrono::seconds price) { m_price = price; }

    private:
        Penalties &m_penalties;
        const QString m_file;
        std::chrono::seconds m_price = forNoAttempt;
        bool m_begun = false;
    };

private:
    const QString m_folder;
    std::mutex m_mutex;
    QHash<QString, int> m_underWay;
};

} // namespace saltlift::ssh
