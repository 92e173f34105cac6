#include "models/targeting/target.h"

#include <QRandomGenerator>
#include <QTest>

#include <fnmatch.h>

using namespace saltlift;

class TargetTest : public QObject
{
    Q_OBJECT

    // A random expression over hosts "0" to "7", and the set that it stands for, as bits.
    static std::pair<QString, unsigned> randomExpression(QRandomGenerator &random, int depth)
    {
        if (depth == 0 || random.bounded(4) == 0) {
            const int host = random.bounded(7);
            return {QString("L@%1,%2").arg(host).arg(host + 1), 3U << host};
        }
        const auto [a, inA] = randomExpression(random, depth - 1);
        const auto [b, inB] = randomExpression(random, depth - 1);
        const auto [c, inC] = randomExpression(random, depth - 1);
        if (random.bounded(2) == 0)
            return {QString("(%1 or not %2 and %3)").arg(a, b, c), inA | (~inB & inC)};
        return {QString("( %1 not %2 or %3 )").arg(a, b, c), (inA & ~inB) | inC};
    }

private slots:
    void aTargetChoosesItsHosts_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::newRow("*") << "web1 web2 db1";
        QTest::newRow("web") << "";
        QTest::newRow("web[!1]") << "web2";
        QTest::newRow("web1,db*") << "web1 db1";
        QTest::newRow("L@web2,db1,gone") << "web2 db1";
        QTest::newRow("E@(web|db)1") << "web1 db1";
        QTest::newRow("E@eb") << "";
        QTest::newRow("(E@(web|db)1) and not(db*)") << "web1";
        QTest::newRow("G@os:debian") << "web1";
        QTest::newRow("G@os:Rocky?L*") << "web2";
        QTest::newRow("G@site:rack:7") << "web1";
        QTest::newRow("G@ipv6:2001:db8::5") << "web2";
        QTest::newRow("P@os:(Rocky|Debian)") << "web1 web2";
        QTest::newRow("N@front") << "web1 web2";
        QTest::newRow("S@192.0.2.0/25") << "web1";
        QTest::newRow("S@192.0.2.0/255.255.255.0") << "web1 web2";
        QTest::newRow("S@2001:db8::/32") << "web2 db1";
        QTest::newRow("S@0.0.0.0/0") << "web1 web2";
        QTest::newRow("db1 or web* and G@os:Debian") << "web1 db1";
        QTest::newRow("N@front not web1") << "web2";
    }
    void aTargetChoosesItsHosts()
    {
        QFETCH(QString, chosen);
        const Hosts hosts{
            {.name = "web1",
             .address = "192.0.2.1",
             .groups = {"front"},
             .grains = {{"os", {"Debian"}}, {"site:rack", {"7"}}}},
            {.name = "web2",
             .address = "web2",
             .groups = {"front"},
             .grains = {{"os", {"Rocky Linux"}}, {"ipv4", {"127.0.0.1", "192.0.2.200"}}, {"ipv6", {"2001:db8::5"}}}},
            {.name = "db1", .address = "2001:db8::9"}};
        const auto target = Target::parse(QTest::currentDataTag());
        QVERIFY2(target, target ? "" : qPrintable(target.error().message));
        QStringList names;
        for (const Host &host : hosts) {
            if (target->matches(host))
                names << host.name;
        }
        QCOMPARE(names.join(' '), chosen);
    }

    void aBadTargetGetsItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow(" ") << "empty";
        QTest::newRow("web1 web2") << "before \"web2\"";
        QTest::newRow("web1 and") << "ends too early";
        QTest::newRow("or web1") << "needs a pattern";
        QTest::newRow("(web1") << "without its \")\"";
        QTest::newRow("web1)") << "without its \"(\"";
        QTest::newRow("E@[a") << "regular expression";
        QTest::newRow("G@os") << "G@os:Debian";
        QTest::newRow("R@cluster") << "the matchers are";
        QTest::newRow("S@10.0.0.0/33") << "subnet";
        QTest::newRow("S@10.0.0.0/255.0.255.0") << "subnet";
    }
    void aBadTargetGetsItsCause()
    {
        QFETCH(QString, cause);
        const auto target = Target::parse(QTest::currentDataTag());
        QVERIFY(!target);
        QCOMPARE(target.error().id, ErrorId::BadTarget);
        QVERIFY2(target.error().message.contains(cause), qPrintable(target.error().message));
    }

    void aTargetPastTheLimitsIsRefused()
    {
        QVERIFY(!Target::parse(QString(100, '(') + "a" + QString(100, ')')));
        QVERIFY(!Target::parse(QString("not ").repeated(5000) + "a"));
        QVERIFY(!Target::parse(QString("a or ").repeated(100'000) + "a"));
    }

    void aRunawayRegularExpressionChoosesNothingEvenUnderNot()
    {
        const Host host{QString(60, 'a') + '.'};
        QVERIFY(!Target::parse("E@(a|aa)+$")->matches(host));
        QVERIFY(!Target::parse("not E@(a|aa)+$")->matches(host));
    }

    void plainWordsAreASearchAndNotATarget()
    {
        for (const char *text : {"web", "3006.9", "Debian 12", "not installed", "ops@web1", "android"})
            QVERIFY2(!Target::looksLikeExpression(text), text);
        for (const char *text : {"web*", "web[12]", "G@os:Debian", "not N@db", "a or b", "web1,web2"})
            QVERIFY2(Target::looksLikeExpression(text), text);
    }

    void operatorsBindAsInPython()
    {
        QRandomGenerator random(11);
        for (int i = 0; i < 300; ++i) {
            const auto [text, bits] = randomExpression(random, 3);
            const auto target = Target::parse(text);
            QVERIFY2(target, qPrintable(text));
            for (int host = 0; host < 8; ++host)
                QVERIFY2(target->matches({QString::number(host)}) == ((bits >> host & 1U) != 0), qPrintable(text));
        }
    }

    void globsAgreeWithTheCLibrary()
    {
        QRandomGenerator random(12);
        const QStringList pieces{"a", "b", "/", "*", "*", "?", "[ab]", "[!a]", "[a-c]", "[]a]", "[a-]"};
        for (int i = 0; i < 5000; ++i) {
            QString glob;
            QString name;
            for (int length = random.bounded(1, 5); length > 0; --length)
                glob += pieces[random.bounded(pieces.size())];
            for (int length = random.bounded(1, 5); length > 0; --length)
                name += "aabc/-"[random.bounded(6)];
            const bool expected = fnmatch(qPrintable(glob), qPrintable(name), 0) == 0;
            QVERIFY2(Target::parse(glob)->matches({name}) == expected, qPrintable(glob + " on " + name));
        }
    }
};

QTEST_GUILESS_MAIN(TargetTest)
#include "target_test.moc"
