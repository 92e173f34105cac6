#include "app/transport/ssh/io/child_process.h"

#include "app/transport/ssh/io/io_loop.h"
#include "app/transport/ssh/wording.h"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

namespace saltlift::ssh {

using namespace std::chrono_literals;

namespace {

/// False at the end of the stream.
bool appendAvailable(int socket, QByteArray &text, qsizetype keep)
{
    std::array<char, 16384> buffer;
    const ssize_t count = ::recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count > 0)
        text = text.append(buffer.data(), count).right(keep);
    return count > 0 || (count < 0 && errno == EAGAIN);
}

} // namespace

Result<std::unique_ptr<ChildProcess>, Message> ChildProcess::start(const QStringList &command)
{
    auto [socket, childSocket] = Descriptor::pair();
    auto [errors, childErrors] = Descriptor::pair();
    if (!socket || !errors)
        return Message(Wording::systemError(errno));

    QByteArrayList words;
    for (const QString &word : command)
        words << word.toLocal8Bit();
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, childSocket.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, childSocket.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, childErrors.get(), STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    pid_t pid = 0;
    const int failure = ::posix_spawnp(&pid, arguments.front(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0)
        return MESSAGE("program-not-started", "%1 could not be started: %2")
            .arg(command.first(), Wording::systemError(failure));
    return std::make_unique<ChildProcess>(pid, std::move(socket), std::move(errors));
}

Result<ChildProcess::Ending, Message> ChildProcess::run(const QStringList &command, std::chrono::milliseconds timeout)
{
    const Deadline deadline = Clock::now() + timeout;
    auto started = start(command);
    if (!started)
        return started.error();
    ChildProcess &child = **started;
    const int socket = child.m_socket.get();
    ::shutdown(socket, SHUT_WR);

    QByteArray output;
    std::array watched{pollfd{socket, POLLIN, 0}, pollfd{child.errorDescriptor(), POLLIN, 0}};
    while (!passed(deadline) && appendAvailable(socket, output, 1 << 20)) {
        if (!child.readErrors())
            watched[1].fd = -1;
        ::poll(watched.data(), watched.size(), 100);
    }
    const std::optional<int> exitCode = child.waitForExit(deadline);
    if (!exitCode)
        return MESSAGE("program-timed-out", "%1 did not finish within %2")
            .arg(command.first(), Wording::duration(timeout));
    child.readErrors();
    return Ending{*exitCode, output, child.errors()};
}

ChildProcess::ChildProcess(pid_t pid, Descriptor socket, Descriptor errors)
    : m_pid(pid), m_socket(std::move(socket)), m_errorSocket(std::move(errors))
{}

ChildProcess::~ChildProcess()
{
    if (!waitForExit(Clock::now())) {
        ::kill(-m_pid, SIGHUP);
        if (!waitForExit(Clock::now() + 20ms))
            ::kill(-m_pid, SIGKILL);
    }
    ::waitpid(m_pid, nullptr, 0);
}

bool ChildProcess::readErrors()
{
    return appendAvailable(m_errorSocket.get(), m_errors, 4096);
}

// The child is left unreaped, so that its id cannot pass to another process before the destructor signals it.
std::optional<int> ChildProcess::waitForExit(Deadline deadline) const
{
    for (auto pause = 100us;; pause = std::min<std::chrono::microseconds>(pause * 2, 10ms)) {
        siginfo_t info{};
        if (::waitid(P_PID, m_pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
            return -1;
        if (info.si_pid != 0)
            return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
        if (passed(deadline))
            return std::nullopt;
        std::this_thread::sleep_for(pause);
    }
}

} // namespace saltlift::ssh
