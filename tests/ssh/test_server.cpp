#include "test_server.h"

#include <QDir>
#include <QTcpServer>
#include <QTest>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace saltlift::fixtures {

Process::Process()
{
    setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

QByteArray runTool(const QStringList &command)
{
    Process tool;
    tool.start(command.first(), command.mid(1));
    tool.closeWriteChannel();
    if (!tool.waitForFinished(120'000) || tool.exitCode() != 0)
        qFatal("%s: %s %s", qPrintable(command.join(' ')), qPrintable(tool.errorString()),
               tool.readAllStandardError().constData());
    return tool.readAllStandardOutput();
}

void writeFile(const QString &path, const QByteArray &text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
        qFatal("%s: %s", qPrintable(path), qPrintable(file.errorString()));
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray makeKey(const QString &path, const QString &type, const QString &passphrase)
{
    runTool({"ssh-keygen", "-q", "-a", "1", "-t", type, "-N", passphrase, "-C", "", "-f", path});
    return readFile(path + ".pub").trimmed();
}

quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

TestServer::TestServer(const QByteArray &settings, bool secondFactor)
{
    QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::ReadOther | QFile::ExeOther);
    makeKey(path("host_ed25519"));
    makeKey(path("host_ecdsa"), "ecdsa");
    authorize(makeKey(path("key")));
    writeAccounts(secondFactor);
    // Another program may take the port before sshd does.
    for (int attempt = 0; attempt < 5; ++attempt) {
        if (start(settings))
            return;
    }
    qFatal("sshd did not start: %s %s", m_process.readAllStandardError().constData(),
           readFile(path("log")).constData());
}

TestServer::~TestServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

void TestServer::writeAccounts(bool secondFactor) const
{
    static const QByteArray hash = runTool({"openssl", "passwd", "-6", password}).trimmed();
    const QList<std::pair<QByteArray, QByteArray>> users{
        {"ops", "sh"}, {"cshops", "tcsh"}, {"fishops", "fish"}, {"careful", "sh"}, {"guest", "sh"}};
    QByteArray passwd = "root:x:0:0::/run:/bin/sh\nsshd:x:60000:60000::/run/sshd:/bin/false\n";
    QByteArray shadow = "root:*:19000:0:99999:7:::\n";
    int id = 60000;
    for (const auto &[name, shell] : users) {
        passwd += name + ":x:" + QByteArray::number(++id) + ":60000::/run/home:/bin/" + shell + '\n';
        shadow += name + ':' + hash + ":19000:0:99999:7:::\n";
    }
    writeFile(path("passwd"), passwd);
    writeFile(path("shadow"), shadow);
    writeFile(path("group"), "root:x:0:\nstaff:x:60000:\n");
    writeFile(path("sudoers"),
              "Defaults !fqdn, !syslog, timestamp_timeout=0, lecture=always, lecture_status_dir=/run/lectured\n"
              "ops,cshops,fishops ALL=(ALL) NOPASSWD: ALL\ncareful ALL=(ALL) ALL\n");
    QDir().mkdir(path("pam.d"));
    const QByteArray rules = "auth requisite pam_unix.so nodelay\naccount required pam_permit.so\n"
                             "session required pam_permit.so\n";
    const QByteArray code = "auth required pam_oath.so window=5 usersfile=" + path("codes").toUtf8() + '\n';
    writeFile(path("codes"), "HOTP ops - " + QByteArray("12345678901234567890").toHex() + '\n');
    writeFile(path("pam.d/sudo"), rules);
    writeFile(path("pam.d/sshd"), secondFactor ? rules + code : rules);
}

bool TestServer::start(const QByteArray &settings)
{
    m_port = freePort();
    QString config = QString::fromUtf8(settings) +
                     QStringLiteral("\nPort %2\nHostKey %1/host_ed25519\nHostKey %1/host_ecdsa\nPidFile none\n"
                                    "AuthorizedKeysFile %1/authorized\nStrictModes no\nUsePAM yes\nLogLevel VERBOSE\n"
                                    "PasswordAuthentication no\nKbdInteractiveAuthentication no\n")
                         .arg(m_folder.path(), QString::number(m_port));
    if (!settings.contains("MaxStartups"))
        config += "MaxStartups 500\n";
    for (int number = 1; number <= addresses; ++number)
        config += QStringLiteral("ListenAddress 127.0.0.%1\n").arg(number);
    writeFile(path("sshd_config"), config.toUtf8());
    writeFile(path("log"), {});

    const QString script = QStringLiteral(R"(
        for file in passwd shadow group sudoers pam.d; do mount --bind "$file" "/etc/$file"; done
        mount -t tmpfs -o mode=755 none /run
        mkdir -m 755 /run/sshd
        mkdir -m 1777 /run/home
        echo 'echo Welcome from csh' > /run/home/.cshrc
        exec /usr/sbin/sshd -D -f "$PWD/sshd_config" -E "$PWD/log")");
    m_process.setWorkingDirectory(m_folder.path());
    m_process.start("unshare", {"--mount", "--pid", "--mount-proc", "--kill-child", "sh", "-ec", script});
    const auto isSettled = [this] {
        return m_process.state() == QProcess::NotRunning || logged("Server listening") + logged("Bind to") == addresses;
    };
    if (QTest::qWaitFor(isSettled, 60'000) && logged("Server listening") == addresses)
        return true;
    m_process.kill();
    m_process.waitForFinished();
    return false;
}

Host TestServer::host(const QString &user, int number) const
{
    return {
        QStringLiteral("host%1").arg(number), QStringLiteral("127.0.0.%1").arg(number), m_port, user, {}, path("key")};
}

QByteArray TestServer::hostKey(const QString &type) const
{
    return readFile(path("host_" + type + ".pub")).trimmed();
}

void TestServer::authorize(const QByteArray &line) const
{
    writeFile(path("authorized"), readFile(path("authorized")) + line + '\n');
}

int TestServer::logged(const QByteArray &text) const
{
    return static_cast<int>(readFile(path("log")).count(text));
}

} // namespace saltlift::fixtures
