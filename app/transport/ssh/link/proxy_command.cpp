#include "app/transport/ssh/link/proxy_command.h"

#include "app/transport/ssh/io/child_process.h"
#include "app/transport/ssh/io/io_loop.h"
#include "app/transport/ssh/wording.h"

#include <sys/epoll.h>

namespace saltlift::ssh {

namespace {

class ProxyCommand : public Proxy
{
public:
    explicit ProxyCommand(std::unique_ptr<ChildProcess> child) : m_child(std::move(child)), m_reader(readErrors()) {}

    Message failure() override
    {
        m_child->readErrors();
        const QString words = Wording::lastWords(m_child->errors());
        return words.isEmpty()
                   ? MESSAGE("proxy-command-silent",
                             "The ProxyCommand reached no SSH server, and gave no reason. Try it by hand.")
                   : MESSAGE("proxy-command-refused", "The ProxyCommand reached no SSH server. The command said: %1.")
                         .arg(words);
    }

    // Any other failure may have been a refused login, which must not be repeated.
    bool wasDropped() override { return failure().text().contains(u"_exchange_identification"); }

private:
    Task<> readErrors()
    {
        ChildProcess &child = *m_child;
        while (child.readErrors()) {
            IoLoop::current().wakeOn(child.errorDescriptor(), EPOLLIN);
            co_await Suspension();
        }
    }

    std::unique_ptr<ChildProcess> m_child;
    OwnedFiber m_reader;
};

} // namespace

ConnectResult startProxyCommand(const QString &command)
{
    auto child = ChildProcess::start({"/bin/sh", "-c", "exec " + command});
    if (!child)
        return MESSAGE("proxy-command-failed", "The ProxyCommand failed: %1.").arg(child.error());
    Descriptor socket = (*child)->takeSocket();
    return Connection{std::move(socket), std::make_unique<ProxyCommand>(std::move(*child))};
}

} // namespace saltlift::ssh
