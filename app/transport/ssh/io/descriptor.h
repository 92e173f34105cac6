#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace saltlift::ssh {

/// Owns a file descriptor.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int fd) : m_fd(fd) {}
    Descriptor(Descriptor &&other) noexcept : m_fd(other.release()) {}
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        Descriptor old(std::exchange(m_fd, other.release()));
        return *this;
    }
    ~Descriptor()
    {
        if (m_fd >= 0)
            ::close(m_fd);
    }

    /// Two connected, blocking sockets; on failure both are invalid and errno says why.
    static std::pair<Descriptor, Descriptor> pair()
    {
        std::array ends{-1, -1};
        if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            return {};
        return {Descriptor(ends[0]), Descriptor(ends[1])};
    }

    explicit operator bool() const { return m_fd >= 0; }
    int get() const { return m_fd; }
    int release() { return std::exchange(m_fd, -1); }

private:
    int m_fd = -1;
};

} // namespace saltlift::ssh
