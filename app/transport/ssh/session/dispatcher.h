#pragma once

#include "app/transport/interface/transport.h"
#include "app/transport/ssh/config/config_resolver.h"
#include "app/transport/ssh/session/script_stream.h"
#include "app/transport/ssh/session/session_pool.h"

namespace saltlift::ssh {

/// Takes calls from one thread, applies the SSH configuration, and runs each on the I/O thread of its first hop.
class Dispatcher
{
public:
    /// Cancels a call at any stage.
    class CallHandle
    {
    public:
        void cancel();

    private:
        friend Dispatcher;
        std::mutex m_mutex;
        std::shared_ptr<CallbackQueue> m_thread;
        FiberId m_fiber = FiberId::None;
        bool m_cancelled = false;
    };

    /// `mainThread` runs callbacks on the broker's thread. `notify` may be called on any thread.
    Dispatcher(const SshOptions &options, SecretBroker &broker, std::shared_ptr<CallbackQueue> mainThread,
               std::function<void(QString)> notify);

    /// `done` is called on any thread.
    std::shared_ptr<CallHandle> start(const Host &host, Call call, std::function<void(CallResult)> done,
                                      std::shared_ptr<ScriptStream> stream);
    Resources &resources() { return m_resources; }

private:
    struct IoThread {
        std::shared_ptr<CallbackQueue> thread;
        SessionPool *pool;
    };

    Resources m_resources;
    std::shared_ptr<ConfigResolver> m_resolver;
    std::list<SessionPool> m_pools;
    QList<IoThread> m_ioThreads;
    std::list<IoLoop> m_loops;
    WorkPool m_resolving{4};
};

} // namespace saltlift::ssh
