#include "app/transport/ssh/config/config_resolver.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;
using namespace saltlift::ssh;

class ConfigResolverTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    void write(const QString &name, QString text) const
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text.replace("$DIR", m_folder.path()).toUtf8());
    }

    ConfigResolver resolverOf(const QString &config) const
    {
        write("config", config);
        return {m_folder.filePath("config"), std::chrono::seconds(60)};
    }

    QByteArray askSsh(const Host &host) const
    {
        QProcess ssh;
        ssh.start("ssh", QStringList{"-G", "-F", m_folder.filePath("config")} + sshArguments(*destinationOf(host)));
        ssh.waitForFinished();
        return ssh.readAllStandardOutput();
    }

    /// Reads ssh's answer without the parser under test.
    void compareWithSsh(ConfigResolver &resolver, const Host &host) const
    {
        const QString said = askSsh(host);
        const auto all = [&](const QString &key) {
            return said.split('\n')
                .filter(QRegularExpression('^' + key + ' '))
                .replaceInStrings(key + ' ', "")
                .join(' ');
        };
        const auto resolved = resolver.resolve(host);
        QCOMPARE(resolved ? QString() : resolved.error().text(), QString());
        const Endpoint &endpoint = **resolved;
        QCOMPARE((QStringList{host.name, endpoint.hostName, endpoint.user, QString::number(endpoint.port),
                              endpoint.hostKeyAlias, endpoint.proxyJump, endpoint.userKnownHosts.join(' '),
                              endpoint.identitiesOnly ? "yes" : "no"}),
                 (QStringList{host.name, all("hostname"), all("user"), all("port"), all("hostkeyalias"),
                              all("proxyjump"), all("userknownhostsfile"), all("identitiesonly")}));
    }

private slots:
    void aTrickyConfigurationResolvesAsSshDoes_data()
    {
        QTest::addColumn<QString>("more");
        QTest::newRow("Host blocks") << "";
        QTest::newRow("Match")
            << "Match host *.example.net user deploy\n HostKeyAlias matched\nMatch final\n Port 99\n";
    }

    void aTrickyConfigurationResolvesAsSshDoes()
    {
        QFETCH(QString, more);
        write("1.inc", "User included\nHost web2\n  Port 2202\nHost *\n  IdentitiesOnly yes\n");
        ConfigResolver resolver = resolverOf(R"(# first wins
Host web* !web3
    HostName=%h.Example.net
    Include $DIR/*.inc
    Port = 2200
Host *.example.net
    User never-for-an-alias
hOsT "db_1" db2 # a comment
	hostname db_1
    ProxyJump ops@gate:2022,inner
Host own*
    UserKnownHostsFile /keys/%h /keys/all
Host numeric
    HostName 127.1
    Port ssh
)" + more + "Host *\n User 'deploy'\n");
        for (const char *name : {"web1", "web2", "web3", "WEB1", "db_1", "db2", "own1", "own2", "numeric",
                                 "a.example.net", "0:0::1", "Plain"}) {
            compareWithSsh(resolver, {name});
            compareWithSsh(resolver, {name, name, 2, "deploy"});
        }
    }

    void randomConfigurationsResolveAsSshDoes()
    {
        QRandomGenerator random(21);
        const auto pick = [&](const QStringList &choices) { return choices[random.bounded(choices.size())]; };
        const auto lines = [&](bool mayInclude) {
            QString text;
            for (int count = 0; count < 10; ++count)
                text += pick({"Host " + pick({"a*", "*1", "b2", "a1 b1", "* !a2", "?2"}), "Host " + pick({"*", "a2"}),
                              "HostName " + pick({"%h.x", "fixed"}), "User u" + QString::number(count),
                              "Port=" + QString::number(100 + count), "HostKeyAlias k" + QString::number(count),
                              mayInclude ? "Include $DIR/part" : "IdentitiesOnly yes"}) +
                        '\n';
            return text;
        };
        for (int round = 0; round < 25 && !QTest::currentTestFailed(); ++round) {
            write("part", lines(false));
            ConfigResolver resolver = resolverOf(lines(true));
            for (const char *name : {"a1", "a2", "b1", "b2"})
                compareWithSsh(resolver, {name});
        }
    }

    void sshIsAskedOnceForHostsThatAreAlike()
    {
        QString config;
        for (int i = 0; i < 500; ++i)
            config += QStringLiteral("Host web%1\n HostName 192.0.2.%2\n Port %3\n").arg(i).arg(i % 250).arg(2000 + i);
        ConfigResolver resolver = resolverOf(config + "Host db*\n HostName %h.example.net\n IdentitiesOnly yes\n");
        for (int i = 0; i < 500; ++i) {
            QCOMPARE((*resolver.resolve({QStringLiteral("web%1").arg(i)}))->port, 2000 + i);
            QCOMPARE((*resolver.resolve({QStringLiteral("db%1").arg(i)}))->hostName,
                     QStringLiteral("db%1.example.net").arg(i));
        }
        QCOMPARE(resolver.sshRuns(), 2);
    }

    void anEditedConfigurationIsNoticed()
    {
        ConfigResolver resolver = resolverOf("HostKeyAlias before");
        QCOMPARE((*resolver.resolve({"web"}))->hostKeyAlias, "before");
        write("config", "HostKeyAlias after");
        QTRY_COMPARE_WITH_TIMEOUT((*resolver.resolve({"web"}))->hostKeyAlias, "after", 60'000);
    }

    void jumpsBecomeAChainAndALoopIsAnError()
    {
        ConfigResolver resolver =
            resolverOf("Host a\n ProxyJump b\nHost b\n ProxyJump a\nHost gate\n ProxyJump first\n");
        Host host{"web"};
        host.proxyJump = "ssh://ops@gate:2022,[2001:db8::1]:2";
        const EndpointPtr endpoint = *resolver.resolve(host);
        QCOMPARE(endpoint->route(), "first:22>gate:2022>2001:db8::1:2>web:22");
        QCOMPARE(endpoint->bastion->bastion->user, "ops");
        QVERIFY(resolver.resolve({"a"}).error().text().contains("loop"));
        host = {"a"};
        host.proxyJump = "none";
        QCOMPARE((*resolver.resolve(host))->route(), "a:22");
    }

    void aJumpHostsKeyGoesToItAlone()
    {
        Host host{"web"};
        host.identityFile = "/web";
        host.proxyJump = "outer,gate";
        host.jumpIdentityFile = "/gate";
        const EndpointPtr endpoint = *resolverOf("IdentityFile /any\n").resolve(host);
        QCOMPARE(endpoint->identityFiles, (QStringList{"/web", "/any"}));
        QCOMPARE(endpoint->bastion->identityFiles, (QStringList{"/gate", "/any"}));
        QCOMPARE(endpoint->bastion->bastion->identityFiles, QStringList{"/any"});
    }

    void noNameBecomesAnOptionOrACommand()
    {
        ConfigResolver resolver = resolverOf("ProxyCommand nc %h %p %r");
        for (const char *text :
             {"-V", "-oPort=1", "a b", "a;b", "$(b)", "`b`", "a'b", "a\"b", "a\nb", "a|b", "a&b", "a>b", "a\\", "*"}) {
            Host jumping{"web"};
            jumping.proxyJump = text;
            for (const Host &host : {Host{text}, Host{"web", text}, Host{"web", "web", 0, text}, jumping})
                QVERIFY2(!resolver.resolve(host), text);
        }
        QCOMPARE(resolver.sshRuns(), 0);
        QCOMPARE((*resolver.resolve({"web", "my_web", 0, "CORP\\ops"}))->proxyCommand, "nc my_web 22 'CORP\\ops'");
    }

    void damagedOutputIsRefusedOrStillNamesAHost()
    {
        resolverOf({});
        const QByteArray whole = askSsh({"web"});
        QCOMPARE(parseSshSettings(whole)->hostName, "web");
        QRandomGenerator random(22);
        int refused = 0;
        for (int round = 0; round < 500; ++round) {
            QByteArray damaged = whole.left(random.bounded(whole.size()) + 60);
            damaged[random.bounded(60)] = static_cast<char>(random.bounded(256));
            const auto settings = parseSshSettings(damaged);
            refused += settings ? 0 : 1;
            QVERIFY(!settings || (!settings->hostName.isEmpty() && !settings->user.isEmpty() && settings->port > 0));
        }
        QVERIFY(refused > 0 && refused < 500);
    }
};

QTEST_GUILESS_MAIN(ConfigResolverTest)
#include "config_resolver_test.moc"
