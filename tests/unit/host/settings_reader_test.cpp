#include "app/host/readers/settings_reader.h"
#include "shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

namespace {

struct Cut {
    QString text; ///< All that would leave the host.
    Settings settings;
    bool plain = false;
};

Cut cut(const QMap<QString, QByteArray> &files)
{
    const QTemporaryDir folder;
    QStringList words{"cut_entries"};
    for (const auto &[name, text] : files.asKeyValueRange()) {
        QFile file(folder.filePath(name));
        if (QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) && file.write(text) >= 0)
            words << file.fileName();
    }
    Cut result{QString(runWithFunctions("(" + command(words) + ") && echo plain"))};
    ConfigEntries entries;
    for (const QString &line : result.text.split('\n'))
        entries[line.section('\t', 0, 0)] += line.section('\t', 1) + '\n';
    result.settings = mergeEntries(entries, folder.filePath("minion"));
    result.plain = entries.contains("plain");
    return result;
}

Facts minionWith(const QByteArray &lines)
{
    return factsOf(
        "system|b|host|x86_64\ndpkg|salt|ii |salt-minion|1|\nunit|Id=salt-minion.service\nmain-file|minion|/m\n" +
        lines);
}

} // namespace

class SettingsReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void mastersAreThoseThatSaltWouldTake_data()
    {
        QTest::addColumn<QByteArray>("main");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("masters");
        QTest::addColumn<bool>("plain");
        const auto row = [](const char *name, const QByteArray &main, const QByteArray &first, const QByteArray &second,
                            const QString &masters,
                            bool plain) { QTest::newRow(name) << main << first << second << masters << plain; };
        row("a word", "\xef\xbb\xbf---\n#master: no\nmaster: 'a' # secret\r\npass: secret\n", "", "", "a", true);
        row("old line ends", "# secret\rmaster:\r- a\r- b\rpass: secret\r", "", "", "a b", true);
        row("a later word wins", "master: a", "master: b", "master: c", "c", true);
        row("included lists add up", "master:\n- a", "master:\n  - b\n  - c", "master:\n- c\n- d:4506", "b c d:4506",
            true);
        row("a list over lines", "", "master: [\n  a, # secret\n  \"b\",\n]\nx: [secret]", "", "a b", false);
        row("indented", "", "  db:\n    master: secret\n  master:\n    - a\n  x: secret", "", "a", false);
        row("JSON",
            QByteArray("{'x':'secret \\'}, \\'master\\': secret','master':['a','b'],'y':{'master':'secret'}}")
                .replace('\'', '"'),
            "", "", "a b", false);
        row("flow", "{x: it's secret,\n master: a, # secret\n y: [secret]}", "", "", "a", false);
        row("an include", "include: more/*\nmaster: a", "master: b", "", "far", false);
        row("a nested include", "", "include: [../x, /etc/none]", "master: [b]", "b", false);
        row("another folder", "default_include: more/x", "master: b", "", "far", false);
        row("a nested user", "master: a\nmysql:\n  user: secret", "", "", "a", false);
        row("a schedule", "master: a\nschedule:\n  secret:\n    function: state.apply", "", "", "a", false);
        row("a key that slipped", "master: a\n  pass: secret", "", "", "", false);
        row("an alias", "x: &m secret\nmaster: *m", "", "", "", false);
    }

    void mastersAreThoseThatSaltWouldTake()
    {
        QFETCH(QByteArray, main);
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const Cut result =
            cut({{"minion", main}, {"minion.d/a.conf", first}, {"minion.d/b.conf", second}, {"more/x", "master: far"}});
        QTEST(result.settings.value("master").join(' '), "masters");
        QTEST(result.plain, "plain");
        QVERIFY2(!result.text.contains("secret"), qPrintable(result.text));
    }

    void noOtherValueLeavesWhateverItHolds()
    {
        QRandomGenerator random(12);
        const QStringList pieces{"\"", "'", "\\", "{", "}", "[", "]", ",", " #", ": ", "\n", "master", "id"};
        const auto secret = [&] {
            QString text;
            for (int i = random.bounded(6); i >= 0; --i)
                text += pieces.at(random.bounded(pieces.size())) + (random.bounded(2) != 0 ? "secret" : "");
            return text;
        };
        for (int round = 0; round < 60; ++round) {
            const QJsonObject object{{"a", secret()},
                                     {"b", QJsonObject{{"master", secret()}, {"id", QJsonArray{secret()}}}},
                                     {"master", QJsonArray{"x", "y"}},
                                     {"z", secret()}};
            const QByteArray text =
                QJsonDocument(object).toJson(round % 2 != 0 ? QJsonDocument::Compact : QJsonDocument::Indented);
            const Cut result = cut({{"minion", text}});
            QVERIFY2(result.settings.value("master") == QStringList({"x", "y"}) && !result.text.contains("secret"),
                     text);
        }
    }

    void anEntryThatCannotBeReadIsAnUnknownMaster()
    {
        QCOMPARE(minionWith("").masterNames, QList<MasterName>{{"salt"}});
        QCOMPARE(minionWith("entry|minion|/m|master: *alias").masterNames, QList<MasterName>{{"/m"}});
    }

    void aFileThatIncludesItselfEnds()
    {
        QCOMPARE(mergeEntries({{"/m", "include: ['*', '*']\nmaster: a"}}, "/m").value("master"), QStringList{"a"});
    }

    void theIdOnDiskIsComparedWithTheOneThatRuns()
    {
        // The digest is that of "minion1".
        const QByteArray runs = "id-digest|1e9498c860\n";
        QCOMPARE(minionWith(runs + "cached-id|minion1").runningIdDigest, "");
        QCOMPARE(minionWith(runs + "setting|minion|id|other").idAfterRestart, "other");
        QCOMPARE(minionWith(runs + "cached-id|minion1\nentry|minion|/m|append_domain: lan").idAfterRestart,
                 "minion1.lan");
        const Facts guessed = minionWith(runs);
        QCOMPARE(std::pair(guessed.runningIdDigest, guessed.idAfterRestart),
                 std::pair(QString("1e9498c860"), QString()));
    }

    void onlyThePublisherCountsAsSignedIn()
    {
        QCOMPARE(minionWith("peer|010200C0:1199\npeer|020200C0:119A\npeer|B80D0120000000000000000005000000:1199").peers,
                 (QStringList{"192.0.2.1", "2001:db8::5"}));
    }
};

QTEST_GUILESS_MAIN(SettingsReaderTest)
#include "settings_reader_test.moc"
