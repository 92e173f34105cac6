#include "app/transport/ssh/config/host_pattern.h"
#include "app/transport/ssh/keys/known_hosts.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryFile>
#include <QTest>

using namespace saltlift::ssh;

class KnownHostsTest : public QObject
{
    Q_OBJECT

    static PublicKey key(char fill) { return {wireString("ssh-ed25519") + wireString(QByteArray(32, fill))}; }
    static QByteArray words(char fill) { return " ssh-ed25519 " + key(fill).blob.toBase64(); }

    static QByteArray randomText(QRandomGenerator &random, const QByteArray &alphabet, int longest)
    {
        QByteArray text;
        for (int length = random.bounded(1, longest + 1); length > 0; --length)
            text += alphabet[random.bounded(alphabet.size())];
        return text;
    }

private slots:
    void aLineVouchesForItsHostsOnly_data()
    {
        QTest::addColumn<QByteArray>("names");
        QTest::addColumn<bool>("vouches");
        const auto row = [](const QByteArray &names, bool vouches) {
            QTest::newRow(names.constData()) << names << vouches;
        };
        row("[web1]:2222", true);
        row("  db,[WEB1]:2222\t", true);
        row("[web?]:*", true);
        row(hashHostName("[web1]:2222"), true);
        row(hashHostName("web1"), false);
        row("web1", false);
        row("*,![web1]:2222", false);
        row("#[web1]:2222", false);
        row("|1|short|hash", false);
        row("@cert-authority *", false);
        row("@revoked *", false);
        row("@unknown *", false);
    }

    void aLineVouchesForItsHostsOnly()
    {
        QFETCH(QByteArray, names);
        QFETCH(bool, vouches);
        const KnownHosts file("unreadable line\n\n" + names + words('a') + " a comment\r\n");
        QCOMPARE(file.hasKeyFor("[web1]:2222", key('a')), vouches);
        QVERIFY(!file.hasKeyFor("[web1]:2222", key('b')));
        QCOMPARE(file.revocation(key('a')), names.startsWith("@revoked") ? std::optional(3) : std::nullopt);
    }

    void itFindsTheLinesThatSshKeygenFinds()
    {
        QRandomGenerator random(11);
        QByteArray text;
        for (int line = 0; line < 300; ++line) {
            const QByteArray list =
                randomText(random, "aabb*?", 3) + (line % 2 ? ",!" : ",") + randomText(random, "ab*", 3);
            text += (line % 3 == 0 ? hashHostName(randomText(random, "ab", 3)) : list) + words('a') + '\n';
        }
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(text) == text.size() && file.flush());
        const KnownHosts parsed(text);
        for (const char *host : {"a", "b", "ab", "ba", "aab", "bbb", "abab", "c"}) {
            QProcess keygen;
            keygen.start("ssh-keygen", {"-F", host, "-f", file.fileName()});
            QVERIFY(keygen.waitForFinished());
            QSet<int> expected;
            for (const auto &match :
                 QRegularExpression("found: line (\\d+)").globalMatch(keygen.readAllStandardOutput()))
                expected << match.captured(1).toInt();
            QSet<int> found;
            for (const KnownHosts::Entry &entry : parsed.entriesFor(host))
                found << entry.line;
            QVERIFY(!expected.isEmpty());
            QCOMPARE(found, expected);
        }
    }

    void aDamagedLineNeverSpoilsItsNeighbours()
    {
        QRandomGenerator random(12);
        for (int round = 0; round < 3000; ++round) {
            QByteArray line = (round % 2 ? hashHostName("x") : "x,y*") + words('b');
            for (int edits = random.bounded(1, 4); edits > 0; --edits)
                line.replace(random.bounded(line.size()), random.bounded(3),
                             randomText(random, {"| ,@#=A\0\xff\n", 10}, 2));
            const KnownHosts file(line + "\nweb" + words('a'));
            QVERIFY2(file.hasKeyFor("web", key('a')) && !file.hasKeyFor("x", key('a')), line.toHex());
        }
    }

    void patternsMatchLikeRegularExpressions()
    {
        QRandomGenerator random(13);
        for (int round = 0; round < 5000; ++round) {
            const QByteArray pattern = randomText(random, "ab*?", 6);
            const QByteArray name = randomText(random, "ab", 7);
            const QRegularExpression same('^' + QString(pattern).replace('?', '.').replace('*', ".*") + '$');
            QVERIFY2(matchesPatterns(name, {pattern}) == same.match(name).hasMatch(), pattern + ' ' + name);
        }
    }
};

QTEST_GUILESS_MAIN(KnownHostsTest)
#include "known_hosts_test.moc"
