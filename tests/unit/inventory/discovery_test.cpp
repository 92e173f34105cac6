#include "summary.h"

#include "app/inventory/master/discovery.h"

#include <QTest>

using namespace saltlift;

class DiscoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void aMinionGetsAnAddressThatReachesItAlone_data()
    {
        QTest::addColumn<QString>("master");
        QTest::addColumn<QByteArray>("grains");
        QTest::addColumn<QString>("connected");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *master, const char *a, const char *b, const char *connected,
                            const char *expected) {
            QTest::newRow(name) << master << QByteArray(R"({"a": {)") + a + R"(}, "b": {)" + b + "}}" << connected
                                << expected;
        };
        const char *three = R"("ipv4": ["10.9.0.1", "127.0.0.1", "192.0.2.5", "198.51.100.5"])";
        row("the master's subnet", "192.0.2.1", three, "", "", "192.0.2.5");
        row("seen by the master", "192.0.2.1", three, "", "[::ffff:198.51.100.5]:40000", "198.51.100.5");
        row("seen with its id", "192.0.2.1", three, "", "a 203.0.113.9", "203.0.113.9");
        row("behind one NAT", "192.0.2.1", three, "", "a 203.0.113.9\nb 203.0.113.9", "192.0.2.5");
        row("a floating address", "192.0.2.1", R"("ipv4": ["192.0.2.2", "192.0.2.200"])", R"("ipv4": ["192.0.2.2"])",
            "", "192.0.2.200");
        row("bridges", "salt", R"("ipv4": ["169.254.0.1", "172.17.0.1", "172.18.0.1", "198.51.100.5"],
            "ip4_interfaces": {"br-0123456789ab": ["172.18.0.1"], "br0": ["198.51.100.5"]})",
            "", "", "198.51.100.5");
        row("the gateway's subnet", "salt", R"("ipv4": ["10.9.0.1", "198.51.100.5"], "ip4_gw": "198.51.100.1")", "", "",
            "198.51.100.5");
        row("IPv6 only", "salt", R"("ipv4": ["127.0.0.1"], "ipv6": ["::1", "fe80::1", "2001:db8::5"])", "", "",
            "2001:db8::5");
        row("loopback from afar", "192.0.2.1", R"("ipv4": ["127.7.0.2"], "fqdn": "a.example.org")", "", "",
            "a.example.org");
        row("loopback from loopback", "127.7.0.1", R"("ipv4": ["10.9.0.1", "127.0.0.1", "127.7.0.2"])", "",
            "a 127.0.0.1", "127.7.0.2");
        row("a cloned name", "salt", R"("fqdn": "t.example.org")", R"("fqdn": "t.example.org")", "", "a");
        row("hostile grains", "salt",
            R"j("fqdn": "-oProxyCommand=x.y", "ipv4": ["$(id)", 7, {}], "ipv6": "2001:db8::5%$(id)")j", "", "",
            "2001:db8::5");
        row("not cached", "salt", "", "", "", "a");
    }
    void aMinionGetsAnAddressThatReachesItAlone()
    {
        QFETCH(QString, master);
        QFETCH(QByteArray, grains);
        QFETCH(QString, connected);
        QFETCH(QString, expected);
        const auto inventory =
            hostsFromMaster({{master, master}, R"({"minions": ["a", "b"]})", grains, connected.split('\n')});
        QVERIFY2(inventory && inventory->hosts.size() == 3, qPrintable(summary(inventory)));
        QCOMPARE(inventory->hosts[1].address, expected);
    }

    void theMasterIsListedOnceUnderItsMinionId()
    {
        const QByteArray keys = R"({"minions": ["a", "m"]})";
        const QByteArray grains =
            R"({"a": {"ipv4": ["10.9.0.1", "192.0.2.5"], "os": "Debian", "osmajorrelease": 12, "path": "/bin"},
                                      "m": {"ipv4": ["192.0.2.1"], "fqdn": "m.example.org"}})";
        for (const QString address : {"192.0.2.1", "M.example.org", "m", "alias"}) {
            const auto inventory = hostsFromMaster(
                {{address, address, 2, "ops", {}, {}, "gate"}, keys, grains, {}, address == "alias" ? "m" : ""});
            QCOMPARE(summary(inventory), "m=ops@" + address + ":2>gate a=ops@192.0.2.5:2>gate");
            QCOMPARE(inventory->hosts[1].grains.keys(), (QStringList{"ipv4", "os", "osmajorrelease"}));
            QCOMPARE(inventory->hosts[1].grains["osmajorrelease"], QStringList{"12"});
        }
    }

    void whoIsLeftOutGetsANote()
    {
        const auto inventory =
            hostsFromMaster({{"salt", "salt"},
                             "[WARNING ] old\n{\"minions\": [\"a\", \"x;id\"], \"minions_pre\": [\"new\"]}\nbye\n",
                             "Traceback"});
        QCOMPARE(summary(inventory), "salt=salt a=a");
        const QString notes = inventory->notes.join('\n');
        for (const char *text : {"cache of grains", "\"new\" is not accepted", "\"x;id\" is left out", "go by its id"})
            QVERIFY2(notes.contains(text), text);
    }

    void aMasterThatListsNoKeysIsAnError()
    {
        QCOMPARE(summary(hostsFromMaster({{"salt", "salt"}, "sh: salt-key: not found\n"})),
                 "salt: salt-key did not list the minions; it said \"sh: salt-key: not found\"");
    }
};

QTEST_GUILESS_MAIN(DiscoveryTest)
#include "discovery_test.moc"
