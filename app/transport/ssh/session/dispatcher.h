#pragma once

#include "app/transport/interface/transport.h"
#include "app/transport/ssh/config/config_resolver.h"
#include "app/transport/ssh/session/conversation.h"
#include "app/transport/ssh/session/session_pool.h"

namespace saltlift::ssh {

/// Takes calls from one thread, applies the SSH configuration, and runs each on the I/O thread of its first hop.
class Dispatcher
{
public:
    /// Lets a call be given up, wherever it has got to.
    class Ticket
    {
    public:
        void cancel();

    private:
        friend Dispatcher;
        std::mutex m_mutex;
        std::shared_ptr<Mailbox> m_thread;
        FiberId m_fiber = FiberId::None;
        bool m_cancelled = false;
    };

    /// The broker is reached through `home`; `notify` is called on any thread.
    Dispatcher(const SshOptions &options, SecretBroker &broker, std::shared_ptr<Mailbox> home,
               std::function<void(QString)> notify);

    /// `done` is called on any thread.
    std::shared_ptr<Ticket> start(const Host &host, Call call, std::function<void(CallResult)> done,
                                  std::shared_ptr<Conversation> conversation);
    Resources &resources() { return m_resources; }

private:
    struct Lane {
        std::shared_ptr<Mailbox> thread;
        SessionPool *pool;
    };

    Resources m_resources;
    std::shared_ptr<ConfigResolver> m_resolver;
    std::list<SessionPool> m_pools;
    QList<Lane> m_lanes;
    std::list<IoLoop> m_loops;
    WorkPool m_resolving{4};
};

} // namespace saltlift::ssh
