#include "app/transport/ssh/io/mailbox.h"

#include <sys/eventfd.h>

namespace saltlift::ssh {

Mailbox::Mailbox() : m_bell(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void Mailbox::post(Letter letter)
{
    const std::lock_guard lock(m_mutex);
    if (m_closed)
        return;
    m_letters.push_back(std::move(letter));
    if (m_letters.size() == 1)
        ::eventfd_write(m_bell.get(), 1);
}

Mailbox::Letter Mailbox::take()
{
    const std::lock_guard lock(m_mutex);
    if (m_letters.empty())
        return {};
    Letter letter = std::move(m_letters.front());
    m_letters.pop_front();
    if (eventfd_t rung = 0; m_letters.empty())
        ::eventfd_read(m_bell.get(), &rung);
    return letter;
}

void Mailbox::close()
{
    std::deque<Letter> dropped;
    const std::lock_guard lock(m_mutex);
    m_closed = true;
    dropped.swap(m_letters);
}

} // namespace saltlift::ssh
