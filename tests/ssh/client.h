#pragma once

#include "app/transport/ssh/ssh_transport.h"
#include "test_server.h"

#include <QTest>

#include <unistd.h>

/// Asserts that a call succeeded, and printed this.
#define COMPARE_OUTPUT(result, expected) QCOMPARE(saltlift::fixtures::outputOf(result), QByteArray(expected))
/// Asserts that a call failed in this way, with these words in its message.
#define VERIFY_FAULT(result, fault, words)                                                                             \
    QCOMPARE(saltlift::fixtures::mismatch(result, saltlift::AccessFault::fault, words), QString())
#define SKIP_WITHOUT_ROOT()                                                                                            \
    if (::geteuid() != 0)                                                                                              \
    QSKIP("An sshd with users of its own needs root.")

namespace saltlift::fixtures {

/// Far longer than anything takes; a test that reaches it has hung.
constexpr int hangTimeout = 120'000;

QByteArray outputOf(const CallResult &result);
QString mismatch(const CallResult &result, AccessFault fault, const QString &words);
SshOptions patientOptions();

/// A transport with a configuration and a known_hosts of its own, and no agent unless the configuration names one.
class Client
{
public:
    using Pending = std::shared_ptr<std::optional<CallResult>>;

    explicit Client(const QByteArray &knownHosts, const QByteArray &config = {}, SshOptions options = patientOptions());

    QString path(const QString &name) const { return m_folder.filePath(name); }
    SshTransport *operator->() const { return m_transport.get(); }
    SshTransport *get() const { return m_transport.get(); }

    Pending start(const Host &host, const Call &call = {"id -un"});
    static CallResult finish(const Pending &pending);
    CallResult run(const Host &host, const Call &call = {"id -un"}) { return finish(start(host, call)); }
    QList<CallResult> runAll(const Hosts &hosts, const Call &call = {"id -un"});
    std::optional<Error> trust(const QList<OfferedKey> &keys);
    std::optional<Error> forgetSecrets();

    /// Answers the next questions, one each. Later ones stay open.
    void willAnswer(const QList<std::optional<SecretAnswer>> &answers) { m_answers += answers; }
    QList<SecretQuestion> questions;
    QList<quint64> withdrawn;
    QStringList notices;

private:
    std::optional<Error> await(const std::function<void(SshTransport::Done)> &operation);

    QTemporaryDir m_folder;
    QList<std::optional<SecretAnswer>> m_answers;
    std::unique_ptr<SshTransport> m_transport;
};

} // namespace saltlift::fixtures
