#include "shell.h"

#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class SaltLogTest : public QObject
{
    Q_OBJECT

    static QString causesIn(const QStringList &journal)
    {
        const QString script = command(QStringList{"printf", "%s\\n"} + journal) + " | causes_in journal COMMAND 50";
        return QString::fromUtf8(runWithFunctions(script)).trimmed();
    }

    static QString bySalt(const QString &text) { return "[   12.345678] web salt-minion[7]: " + text; }

private slots:
    void theCauseIsGivenWithoutTheLine_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("cause");
        QTest::newRow("an exception") << QStringList{"Traceback (most recent call last):",
                                                     "  File \"/bin/sh\", line 12, in run", "    connect('hunter2')",
                                                     "KeyError: 'hunter2'"}
                                      << "KeyError (/bin/sh:12)";
        QTest::newRow("a module of Salt's")
            << QStringList{"  File \"" SALTLIFT_SOURCE_DIR "/resources/host/lib/salt_log.sh\", line 3, in <module>",
                           "ModuleNotFoundError: No module named 'tornado'"}
            << "ModuleNotFoundError: No module named 'tornado' (" SALTLIFT_SOURCE_DIR
               "/resources/host/lib/salt_log.sh:3)";
        QTest::newRow("a place that is no file")
            << QStringList{"  File \"/srv/hunter2.py\", line 1, in x", "ValueError: hunter2"} << "";
        QTest::newRow("a known message") << QStringList{"[ERROR   ] hunter2: No space left on device"}
                                         << "No space left on device";
        QTest::newRow("a state's command") << QStringList{"[ERROR   ] stderr: cat: x: Permission denied"} << "";
        QTest::newRow("a user") << QStringList{"[CRITICAL] User not found: \"nobody2\""}
                                << "User not found: \"nobody2\"";
        const QString noUser = "Failed to prepare the Salt environment for user nobody2. The user is not available.";
        QTest::newRow("a master's user") << QStringList{noUser} << noUser;
        QTest::newRow("an executor") << QStringList{"Passed invalid arguments: Executor 'nosuch' is not available."}
                                     << "Executor 'nosuch' is not available";
        QTest::newRow("the same again") << QStringList{"Pillar timed out", "Permission denied", "Pillar timed out"}
                                        << "Permission denied\nPillar timed out";
        QTest::newRow("a file of settings")
            << QStringList{"[ERROR   ] Error parsing configuration file: /etc/salt/minion.d/z.conf - while parsing",
                           "  pass: [hunter2"}
            << "Error parsing configuration file: /etc/salt/minion.d/z.conf";
    }

    void theCauseIsGivenWithoutTheLine()
    {
        QFETCH(QStringList, lines);
        QFETCH(QString, cause);
        std::ranges::transform(lines, lines.begin(), bySalt);
        QCOMPARE(causesIn(lines), (cause + "\nWhat Salt has logged stays on the host. See: COMMAND").trimmed());
    }

    void whatFollowsACrashDoesNotHideIt()
    {
        const QString from = "[    1.000000] web systemd[1]: ";
        const QString crash = "u.service: Main process exited, code=killed, status=11/SEGV";
        QCOMPARE(causesIn({from + crash, from + "u.service: Killing process 7 (python3) with signal SIGKILL.",
                           from + "u.service: Failed with result 'signal'."}),
                 crash);
    }

    void systemdsWordsAreGivenWhole()
    {
        QCOMPARE(causesIn({"[    1.000000] web systemd[1]: salt-minion.service: Failed with result 'timeout'."}),
                 "salt-minion.service: Failed with result 'timeout'.");
    }

    void noMixOfWordsLetsAValueThrough()
    {
        const QStringList pieces{"hunter2",
                                 "hunter2",
                                 " ",
                                 ": ",
                                 "[ERROR   ] ",
                                 "[CRITICAL] ",
                                 "systemd[1]: ",
                                 "[ 1.0] web ",
                                 "  File \"/bin/sh\", line 1",
                                 "  File \"/",
                                 "KeyError",
                                 "Error",
                                 "\"",
                                 "'",
                                 "Sign-in attempt failed",
                                 "No module named '",
                                 "Permission denied"};
        QRandomGenerator random(1);
        for (int round = 0; round < 20; ++round) {
            QStringList lines(100);
            for (QString &line : lines) {
                for (int left = random.bounded(1, 6); left > 0; --left)
                    line += pieces.at(random.bounded(pieces.size()));
                line = bySalt(line);
            }
            const QString causes = causesIn(lines);
            QVERIFY2(!causes.contains("hunter") && causes.contains("Permission denied"), qPrintable(causes));
        }
    }
};

QTEST_GUILESS_MAIN(SaltLogTest)
#include "salt_log_test.moc"
