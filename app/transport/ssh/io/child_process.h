#pragma once

#include "app/transport/ssh/io/descriptor.h"
#include "models/base/message.h"
#include "models/base/result.h"

#include <QStringList>

#include <chrono>
#include <memory>

namespace saltlift::ssh {

/// A program whose standard input and output are one socket, as libssh needs of a ProxyCommand. It has no terminal,
/// and ends with this object.
class ChildProcess
{
public:
    struct Ending {
        int exitCode = 0;
        QByteArray output;
        QByteArray errors;
    };

    static Result<std::unique_ptr<ChildProcess>, Message> start(const QStringList &command);
    /// Runs the program, and blocks until it has ended or the timeout has passed.
    static Result<Ending, Message> run(const QStringList &command, std::chrono::milliseconds timeout);

    ChildProcess(pid_t pid, Descriptor socket, Descriptor errors);
    ChildProcess(const ChildProcess &) = delete;
    ~ChildProcess();

    Descriptor takeSocket() { return std::move(m_socket); }
    int errorDescriptor() const { return m_errorSocket.get(); }
    /// Reads what the program has printed on standard error. Returns false once that stream is closed.
    bool readErrors();
    const QByteArray &errors() const { return m_errors; }

private:
    std::optional<int> waitForExit(std::chrono::steady_clock::time_point deadline) const;

    pid_t m_pid;
    Descriptor m_socket;
    Descriptor m_errorSocket;
    QByteArray m_errors;
};

} // namespace saltlift::ssh
