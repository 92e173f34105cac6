#pragma once

#include "app/transport/ssh/io/descriptor.h"

#include <deque>
#include <functional>
#include <mutex>

namespace saltlift::ssh {

/// Carries work from any thread to the one that watches descriptor(), which is readable while work waits.
class Mailbox
{
public:
    using Letter = std::function<void()>;

    Mailbox();

    void post(Letter letter);
    /// Empty when nothing waits.
    Letter take();
    /// Drops what waits, and whatever is posted later.
    void close();
    int descriptor() const { return m_bell.get(); }

private:
    Descriptor m_bell;
    std::mutex m_mutex;
    std::deque<Letter> m_letters;
    bool m_closed = false;
};

} // namespace saltlift::ssh
