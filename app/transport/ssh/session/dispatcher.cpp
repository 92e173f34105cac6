#include "app/transport/ssh/session/dispatcher.h"

#include "app/transport/ssh/session/script_run.h"
#include "app/transport/ssh/wording.h"

#include <QThread>

#include <sys/resource.h>

namespace saltlift::ssh {

namespace {

/// Leaves some file descriptors for the rest of the program, and three for each login that uses the agent.
int descriptorBudget(int atOnce)
{
    constexpr rlim_t most = 8192;
    rlimit limit{most, most};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const int all = static_cast<int>(std::min(limit.rlim_cur, most));
    return std::max(all / 4, all - 128 - 3 * atOnce);
}

Task<> runScript(std::unique_ptr<ScriptRun> script, std::function<void(CallResult)> done)
{
    CallResult result = co_await script->run();
    done(std::move(result));
}

} // namespace

void Dispatcher::CallHandle::cancel()
{
    const std::lock_guard lock(m_mutex);
    m_cancelled = true;
    if (m_thread)
        m_thread->post([fiber = m_fiber] { IoLoop::current().cancel(fiber); });
}

Dispatcher::Dispatcher(const SshOptions &options, SecretBroker &broker, std::shared_ptr<CallbackQueue> mainThread,
                       std::function<void(QString)> notify)
    : m_resources{options,
                  {&broker, std::move(mainThread)},
                  Quota(descriptorBudget(options.atOnce)),
                  LoginLimit(std::max(1, options.atOnce)),
                  std::move(notify)},
      m_resolver(std::make_shared<ConfigResolver>(options.configFile,
                                                  std::max(options.connectTimeout, SshOptions().connectTimeout)))
{
    for (int count = std::clamp(QThread::idealThreadCount(), 2, 4); count > 0; --count)
        m_ioThreads.append({m_loops.emplace_back().callbacks(), &m_pools.emplace_back(m_resources)});
    m_resources.freeDescriptors = [ioThreads = m_ioThreads] {
        for (const IoThread &ioThread : ioThreads)
            ioThread.thread->post([pool = ioThread.pool] { pool->freeDescriptors(); });
    };
}

std::shared_ptr<Dispatcher::CallHandle> Dispatcher::start(const Host &host, Call call,
                                                          std::function<void(CallResult)> done,
                                                          std::shared_ptr<ScriptStream> stream)
{
    auto handle = std::make_shared<CallHandle>();
    m_resolving.post([resolver = m_resolver, ioThreads = m_ioThreads, handle, host, call = std::move(call),
                      done = std::move(done), stream = std::move(stream)] {
        if (const std::lock_guard lock(handle->m_mutex); handle->m_cancelled)
            return;
        const auto endpoint = resolver->resolve(host);
        if (!endpoint) {
            done(AccessError{AccessFault::Unreachable,
                             MESSAGE("connection-not-tried", "No connection was tried: %1.").arg(endpoint.error())});
            return;
        }
        const IoThread ioThread = ioThreads[qHash((*endpoint)->firstHop().route()) % ioThreads.size()];
        ioThread.thread->post([ioThread, endpoint = *endpoint, handle, host, call, done, stream] {
            const std::lock_guard lock(handle->m_mutex);
            if (handle->m_cancelled)
                return;
            handle->m_thread = ioThread.thread;
            handle->m_fiber = IoLoop::current().spawn(
                runScript(std::make_unique<ScriptRun>(*ioThread.pool, endpoint, host, call, stream), done));
        });
    });
    return handle;
}

} // namespace saltlift::ssh
