#include "models/base/version.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class VersionTest : public QObject
{
    Q_OBJECT

    static QString generated(QRandomGenerator &random, const QStringList &pieces)
    {
        const auto part = [&] {
            QString text = QString::number(random.bounded(3));
            for (int count = random.bounded(4); count > 0; --count)
                text += pieces.at(random.bounded(pieces.size()));
            return text;
        };
        const QString epoch = random.bounded(8) == 0 ? QString::number(random.bounded(3)) + ':' : QString();
        const QString upstream = part();
        return epoch + upstream + (pieces.contains("^") || random.bounded(2) == 0 ? '-' + part() : QString());
    }

    static int sign(std::weak_ordering order) { return std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0; }

private slots:
    void versionsAreOrderedAsTheirManagerDoes_data()
    {
        QTest::addColumn<bool>("dpkg");
        QTest::newRow("dpkg") << true;
        QTest::newRow("rpm") << false;
    }

    void versionsAreOrderedAsTheirManagerDoes()
    {
        QFETCH(bool, dpkg);
        QStringList pieces{".", "~", "+", "rc", "a", "Z", "0", "00", "1", "10", "99999999999999999999"};
        if (!dpkg)
            pieces << "^"
                   << "_";
        QRandomGenerator random(11);
        QList<std::pair<QString, QString>> pairs;
        QString script;
        for (int i = 0; i < 600; ++i) {
            const QString a = generated(random, pieces);
            const QString b = i % 3 == 0 ? a + pieces.at(random.bounded(pieces.size())) : generated(random, pieces);
            pairs << std::pair(a, b);
            script +=
                QString(
                    dpkg
                        ? "if dpkg --compare-versions %1 lt %2; then echo -1; elif dpkg --compare-versions %1 gt %2; "
                          "then echo 1; else echo 0; fi\n"
                        : "local a, b = rpm.ver('%1'), rpm.ver('%2') print((a < b and -1 or b < a and 1 or 0) .. ' ') ")
                    .arg(a, b);
        }
        QProcess judge;
        judge.start(dpkg ? "sh" : "rpm",
                    dpkg ? QStringList{"-c", script}
                         : QStringList{"--eval", "%{lua: " + QString(script).replace("local a", "a") + '}'});
        QVERIFY(judge.waitForFinished(200000));
        const QStringList verdicts = QString(judge.readAllStandardOutput()).simplified().split(' ');
        QCOMPARE(verdicts.size(), pairs.size());
        for (int i = 0; i < pairs.size(); ++i) {
            const auto &[a, b] = pairs.at(i);
            const int ours = sign(Version(a).compare(Version(b), dpkg ? Version::Order::Dpkg : Version::Order::Rpm));
            QVERIFY2(ours == verdicts.at(i).toInt(), qPrintable(a + " against " + b));
        }
    }

    void aReleaseIsReadFromEverySpelling()
    {
        const QList<std::pair<QString, QString>> cases{
            {"2019.2.8+ds-1", "2019.2.8"}, {"3005.2+ds-1", "3005.2"},  {"3006.9-0", "3006.9"},
            {"3008.0~rc1", "3008.0rc1"},   {"3008.0rc1", "3008.0rc1"}, {"3006.0-150500.4.38.2", "3006.0"},
            {"1:3004", "3004.0"}};
        for (const auto &[text, release] : cases)
            QCOMPARE(Version(text).release().value_or(Release()).toString(), release);
        for (const char *text : {"", "latest", "0360.616.1", "3006.x", "3006.27\n", "Minion did not return"})
            QVERIFY2(!Release::parse(text), text);
    }

    void aCandidateComesBeforeItsReleaseWhateverDpkgSays()
    {
        QVERIFY(std::is_gt(Version("3008.0rc1").compare(Version("3008.0"), Version::Order::Dpkg)));
        QVERIFY(Release::parse("3008.0rc1") < Release::parse("3008.0"));
        QVERIFY(Release::parse("3006.9") < Release::parse("3006.10"));
    }
};

QTEST_GUILESS_MAIN(VersionTest)
#include "version_test.moc"
