#pragma once

#include "models/host/host.h"

#include <QProcess>
#include <QTemporaryDir>

namespace saltlift::fixtures {

/// A process that dies with the test.
struct Process : QProcess {
    Process();
};

/// Runs a program to its end, and stops the test if it fails.
QByteArray runTool(const QStringList &command);
void writeFile(const QString &path, const QByteArray &text);
QByteArray readFile(const QString &path);
/// Makes a key pair, and returns the public key's type and base64.
QByteArray makeKey(const QString &path, const QString &type = "ed25519", const QString &passphrase = {});
quint16 freePort();

/// A real sshd on 127.0.0.1 to 127.0.0.12, in mount and process namespaces of its own. Needs root.
///
/// Its users: root; ops, and with other login shells cshops and fishops, who have sudo; careful, who has sudo with a
/// password; and guest, who has none. All take the key in path("key"), and all but root take `password`.
class TestServer
{
public:
    static constexpr int addresses = 12;
    static constexpr const char *password = "correct horse $taple";

    /// `settings` go first in sshd_config, and so win. `secondFactor` makes PAM ask ops for RFC 4226's test codes.
    explicit TestServer(const QByteArray &settings = {}, bool secondFactor = false);
    ~TestServer();

    quint16 port() const { return m_port; }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    Host host(const QString &user = "root", int number = 1) const;
    QByteArray hostKey(const QString &type = "ed25519") const;
    /// Matches every address and port, so that it holds through a relay too.
    QByteArray knownHostsLine() const { return "[127.0.0.*]:* " + hostKey() + '\n'; }
    void authorize(const QByteArray &line) const;
    /// How often sshd's log says this.
    int logged(const QByteArray &text) const;
    int logins() const
    {
        return logged("Accepted publickey") + logged("Accepted password") + logged("Accepted keyboard");
    }

private:
    void writeAccounts(bool secondFactor) const;
    bool start(const QByteArray &settings);

    QTemporaryDir m_folder;
    Process m_process;
    quint16 m_port = 0;
};

} // namespace saltlift::fixtures
