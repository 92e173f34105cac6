#include "app/transport/ssh/link/channel.h"

namespace saltlift::ssh {

Channel::Channel(std::shared_ptr<Link> link, qsizetype outputLimit)
    : m_link(std::move(link)), m_outputLimit(outputLimit), m_channel(ssh_channel_new(m_link->raw()))
{
    m_callbacks.size = sizeof m_callbacks;
    m_callbacks.userdata = this;
    m_callbacks.channel_data_function = [](ssh_session, ssh_channel, void *data, uint32_t size, int isError,
                                           void *self) {
        woken(self).receive(QByteArrayView(static_cast<const char *>(data), size), isError != 0);
        return static_cast<int>(size);
    };
    m_callbacks.channel_eof_function = [](ssh_session, ssh_channel, void *self) { woken(self).atEnd = true; };
    m_callbacks.channel_close_function = [](ssh_session, ssh_channel, void *self) { woken(self).closed = true; };
    m_callbacks.channel_exit_status_function = [](ssh_session, ssh_channel, int code, void *self) {
        woken(self).exitCode = code;
    };
    m_callbacks.channel_exit_signal_function = [](ssh_session, ssh_channel, const char *name, int, const char *,
                                                  const char *, void *self) { woken(self).exitSignal = name; };
    ssh_set_channel_callbacks(m_channel, &m_callbacks);
    m_link->closeWaiters().add();
}

Channel::~Channel()
{
    m_link->closeWaiters().remove(m_fiber);
    // libssh keeps a freed channel until the other side has closed it too.
    ssh_remove_channel_callbacks(m_channel, &m_callbacks);
    ssh_channel_free(m_channel);
    m_link->flush();
}

Channel &Channel::woken(void *self)
{
    Channel &channel = *static_cast<Channel *>(self);
    IoLoop::current().wake(channel.m_fiber);
    return channel;
}

void Channel::receive(QByteArrayView data, bool isError)
{
    if (isError)
        errors = errors.append(data).right(errorsKept);
    else if (output.size() + data.size() > m_outputLimit)
        overflowed = true;
    else
        output.append(data);
}

bool Channel::sendSome(QByteArray &data)
{
    if (isOver())
        return false;
    const auto size = static_cast<uint32_t>(std::min<qint64>(data.size(), ssh_channel_window_size(m_channel)));
    if (size == 0)
        return true;
    const int sent = ssh_channel_write(m_channel, data.constData(), size);
    m_link->flush();
    data.remove(0, std::max(sent, 0));
    return sent >= 0;
}

Task<bool> Channel::send(QByteArray data, Deadline deadline)
{
    bool open = sendSome(data);
    while (open && !data.isEmpty() && !passed(deadline)) {
        co_await m_link->activity(deadline);
        open = sendSome(data);
    }
    co_return data.isEmpty();
}

} // namespace saltlift::ssh
