#include "app/transport/ssh/session/dispatcher.h"

#include "app/transport/ssh/session/script_run.h"
#include "app/transport/ssh/wording.h"

#include <QThread>

#include <sys/resource.h>

namespace saltlift::ssh {

namespace {

/// Leaves some for the rest of the program, and three for each login that is talking to the agent.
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

void Dispatcher::Ticket::cancel()
{
    const std::lock_guard lock(m_mutex);
    m_cancelled = true;
    if (m_thread)
        m_thread->post([fiber = m_fiber] { IoLoop::current().cancel(fiber); });
}

Dispatcher::Dispatcher(const SshOptions &options, SecretBroker &broker, std::shared_ptr<Mailbox> home,
                       std::function<void(QString)> notify)
    : m_resources{options,
                  {&broker, std::move(home)},
                  Quota(descriptorBudget(options.atOnce)),
                  LoginPace(std::max(1, options.atOnce)),
                  std::move(notify)},
      m_resolver(std::make_shared<ConfigResolver>(options.configFile,
                                                  std::max(options.connectTimeout, SshOptions().connectTimeout)))
{
    for (int count = std::clamp(QThread::idealThreadCount(), 2, 4); count > 0; --count)
        m_lanes.append({m_loops.emplace_back().mailbox(), &m_pools.emplace_back(m_resources)});
    m_resources.makeRoom = [lanes = m_lanes] {
        for (const Lane &lane : lanes)
            lane.thread->post([pool = lane.pool] { pool->makeRoom(); });
    };
}

std::shared_ptr<Dispatcher::Ticket> Dispatcher::start(const Host &host, Call call, std::function<void(CallResult)> done,
                                                      std::shared_ptr<Conversation> conversation)
{
    auto ticket = std::make_shared<Ticket>();
    m_resolving.post([resolver = m_resolver, lanes = m_lanes, ticket, host, call = std::move(call),
                      done = std::move(done), conversation = std::move(conversation)] {
        if (const std::lock_guard lock(ticket->m_mutex); ticket->m_cancelled)
            return;
        const auto endpoint = resolver->resolve(host);
        if (!endpoint) {
            done(AccessError{AccessFault::Unreachable,
                             Wording::tr("No connection was tried: %1.").arg(endpoint.error())});
            return;
        }
        const Lane lane = lanes[qHash((*endpoint)->firstHop().route()) % lanes.size()];
        lane.thread->post([lane, endpoint = *endpoint, ticket, host, call, done, conversation] {
            const std::lock_guard lock(ticket->m_mutex);
            if (ticket->m_cancelled)
                return;
            ticket->m_thread = lane.thread;
            ticket->m_fiber = IoLoop::current().spawn(
                runScript(std::make_unique<ScriptRun>(*lane.pool, endpoint, host, call, conversation), done));
        });
    });
    return ticket;
}

} // namespace saltlift::ssh
