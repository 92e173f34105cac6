#include "models/host/address.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class AddressTest : public QObject
{
    Q_OBJECT

private slots:
    void userHostAndPortAreToldApart_data()
    {
        QTest::addColumn<QString>("parts");
        QTest::newRow("web1") << "|web1|0";
        QTest::newRow("  ops@db_1.example.org:2222 ") << "ops|db_1.example.org|2222";
        QTest::newRow("ssh://ops@192.0.2.1:22/") << "ops|192.0.2.1|22";
        QTest::newRow("2001:db8::22") << "|2001:db8::22|0";
        QTest::newRow("ops@[2001:db8::1]:2222") << "ops|2001:db8::1|2222";
        QTest::newRow("[fe80::1%eth0]") << "|fe80::1%eth0|0";
        QTest::newRow("ops@example.org@web1") << "ops@example.org|web1|0";
        QTest::newRow("CORP\\ops@web1") << "CORP\\ops|web1|0";
    }
    void userHostAndPortAreToldApart()
    {
        QFETCH(QString, parts);
        const auto host = parseAddress(QTest::currentDataTag());
        QVERIFY2(host, host ? "" : qPrintable(host.error().message));
        QCOMPARE(host->user + '|' + host->address + '|' + QString::number(host->port), parts);
        QCOMPARE(host->name, host->address);
        QCOMPARE(*parseAddress(formatAddress(*host)), *host);
    }

    void aBadAddressGetsItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("ops@") << "empty";
        QTest::newRow("@web1") << "no user";
        QTest::newRow("-oProxyCommand") << "dash";
        QTest::newRow("-F@web1") << "dash";
        QTest::newRow("web1;id") << "\";\"";
        QTest::newRow("web 1") << "space";
        QTest::newRow("web1:0") << "65535";
        QTest::newRow("web1:65536") << "65535";
        QTest::newRow("web1:") << "65535";
        QTest::newRow("010.0.0.1") << "leading zeros";
        QTest::newRow("10.1") << "IPv4";
        QTest::newRow("2001:db8:::1") << "IPv6";
        QTest::newRow("fe80::1%$(id)") << "\"$\"";
        QTest::newRow("[::1]22") << "should look like";
    }
    void aBadAddressGetsItsCause()
    {
        QFETCH(QString, cause);
        const auto host = parseAddress(QTest::currentDataTag());
        QVERIFY(!host);
        QVERIFY2(host.error().message.contains(cause), qPrintable(host.error().message));
    }

    void aPasswordInAnAddressIsNotRepeated()
    {
        const auto host = parseAddress("ops:hunter2@web1");
        QVERIFY(!host);
        QVERIFY(!host.error().message.contains("hunter2"));
    }

    void everyFieldIsChecked()
    {
        const Host good{"Zürich web 1", "web1", 22, "ops", {"web"}, "~/my keys/id", "ops@a:22,[::1]:2222"};
        QVERIFY(!validateHost(good));
        for (const auto field : {&Host::name, &Host::address, &Host::user, &Host::identityFile, &Host::proxyJump}) {
            for (const char *text : {"-oProxyCommand=id", "a\nb"}) {
                Host host = good;
                host.*field = text;
                QVERIFY2(validateHost(host), text);
            }
        }
        QVERIFY(validateHost({"a name that would go to ssh"}));
        QVERIFY(validateHost({.name = "a", .proxyJump = "b,-c"}));
    }

    // A ProxyCommand puts %h and %r into a shell with no quotes.
    void whatPassesIsOnePlainWordToAShell()
    {
        QRandomGenerator random(5);
        QStringList words;
        for (int i = 0; i < 20000; ++i) {
            QString word;
            for (int length = random.bounded(1, 4); length > 0; --length)
                word += QChar(random.bounded(1, 127));
            if (!validateHost({.name = "a", .address = word}) ||
                (!word.contains('\\') && !validateHost({.name = "a", .user = word})))
                words << word;
        }
        QVERIFY(words.size() > 1000);
        QVERIFY(std::ranges::none_of(words, [](const QString &word) { return word.startsWith('-'); }));
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s\\n' " + words.join(' ')});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()).chopped(1).split('\n'), words);
    }
};

QTEST_GUILESS_MAIN(AddressTest)
#include "address_test.moc"
