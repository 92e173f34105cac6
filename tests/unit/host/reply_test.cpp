#include "app/host/readers/job_log.h"
#include "shell.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

class ReplyTest : public QObject
{
    Q_OBJECT

private slots:
    void aBannerIsNoFactAndACutReplyIsAnError()
    {
        const QByteArray whole =
            "@sl1\tclock\t1\nWelcome" + runInShell(replyScript({command({"emit", "os", "ID=a'$(b)\x1b[2J"})}));
        const Lines lines = *parseReply(whole);
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines.first().at(0), "ID=a'$(b)");
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!parseReply(whole.first(size)));
    }

    void aUnitThatEndedByItselfIsToldFromOneThatWasStopped()
    {
        const auto unitAfter = [](const QByteArray &lines) {
            return factsOf("unit|Id=salt-minion.service\nunit|ExecMainStartTimestampMonotonic=100000000\n" + lines)
                .units.first();
        };
        const QByteArray down =
            "unit|ActiveState=inactive\nunit|MainPID=0\nunit|ExecMainExitTimestampMonotonic=121500000\n";
        const Unit exited = unitAfter(down + "unit|ActiveExitTimestampMonotonic=121500200");
        QCOMPARE(std::pair(exited.exitedByItself, exited.lastLifetime), std::pair(true, qint64{22}));
        const Unit stopped = unitAfter(down + "unit|ActiveExitTimestampMonotonic=116000000");
        QCOMPARE(std::pair(stopped.exitedByItself, stopped.lastLifetime), std::pair(false, qint64{0}));
        const Unit revived =
            unitAfter("unit|ActiveState=active\nunit|MainPID=7\nstarted|salt-minion|55\nstarted|salt-minion|100");
        QCOMPARE(std::pair(revived.process, revived.lastLifetime), std::pair(QString("7:100000000"), qint64{46}));
    }

    void aCutUploadRunsNothing()
    {
        const QTemporaryDir folder;
        const QString trace = folder.filePath("ran");
        const QByteArray script = replyScript({command({"touch", trace})});
        QRandomGenerator random(3);
        for (int cut = 2; cut < 60; ++cut)
            runInShell(script.chopped(cut < 30 ? cut : random.bounded(2, static_cast<int>(script.size()))));
        QVERIFY(!QFile::exists(trace));
        runInShell(script);
        QVERIFY(QFile::exists(trace));
    }

    void aProbeThatDiesHalfwayGivesNoReply()
    {
        const auto probeOf = [](const QString &body) {
            return parseReply(runInShell(replyScript({"probe_all() { " + body + "; }", "probe full"})));
        };
        QVERIFY(probeOf("emit clock 1"));
        QVERIFY(!probeOf("emit clock 1; sh -c 'kill -KILL $PPID'; emit clock 2"));
    }

    void aSourceIsLeftToAptUnlessItsListIsThere_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("looksRead");
        const auto row = [](const char *name, const QString &file, const QByteArray &text, bool looksRead) {
            QTest::newRow(name) << file << text << looksRead;
        };
        row("a line", "a.list", "deb [a=b c=d] https://h.example/debian/ stable main\n# deb http://old x y\n", true);
        row("a flat one", "a.list", "deb\tfile:/srv/flat ./", true);
        row("never read", "a.list", "deb http://h.example/debian stable main\ndeb http://h.example/debian new main",
            false);
        row("a stanza", "a.sources", "Types: deb\nURIs: http://h.example/debian\nSuites: stable\n", true);
        row("its second suite", "a.sources", "Suites: stable new\nURIs: http://h.example/debian\n", false);
        row("a folded field", "a.sources", "URIs: http://h.example/debian\nSuites: stable\n new\n", false);
        row("retired", "a.list", "deb https://repo.saltproject.io/salt stable main", false);
    }

    void aSourceIsLeftToAptUnlessItsListIsThere()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(bool, looksRead);
        const QTemporaryDir folder;
        const QByteArray script =
            withFunctions(command({"cd", folder.path()}) + " && mkdir sources.list.d && " +
                          command({"printf", "%s", text}) + " >sources.list.d/" + file +
                          " && touch h.example_debian_dists_stable_InRelease _srv_flat_._Release "
                          "repo.saltproject.io_salt_dists_stable_InRelease && { apt_sources_look_read; echo $?; }\n")
                .replace("/etc/apt/", "./")
                .replace("/var/lib/apt/lists/", "./");
        QCOMPARE(runInShell(script), looksRead ? "0\n" : "1\n");
    }

    void aDownloadedRpmMustBeSigned_data()
    {
        QTest::addColumn<QString>("gpgcheck");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<bool>("kept");
        QTest::newRow("signed") << "1"
                                << "digests signatures OK" << true;
        QTest::newRow("signed, by rpm 4.11") << "1"
                                             << "rsa sha1 (md5) pgp md5 OK" << true;
        QTest::newRow("unsigned") << "1"
                                  << "digests OK" << false;
        QTest::newRow("unknown key") << "1"
                                     << "digests SIGNATURES NOT OK" << false;
        QTest::newRow("not wanted") << "0"
                                    << "digests OK" << true;
    }

    void aDownloadedRpmMustBeSigned()
    {
        QFETCH(QString, gpgcheck);
        QFETCH(QString, verdict);
        QFETCH(bool, kept);
        const QTemporaryDir folder;
        const QString script = QString("cd %1; printf '[salt]\\ngpgcheck=%2\\n' >salt.repo; : >salt.rpm\n"
                                       "tried_path() { echo .; }; rpm() { echo \"$2: %3\"; }\n"
                                       "rpm_check_signatures . >/dev/null; echo $? *.rpm\n")
                                   .arg(folder.path(), gpgcheck, verdict);
        QCOMPARE(runWithFunctions(script), kept ? "0 salt.rpm\n" : "1 *.rpm\n");
    }

    void onlyWhatWasFullyInstalledIsHistory()
    {
        const Facts facts = factsOf("manager|apt\ndpkg|salt|ii |salt-common|3|\ndpkg|salt|iF |salt-minion|3|2\n"
                                    "was|salt-common|1\nwas|salt-minion|1\nlogged|salt-common|2\nlogged|salt-minion|2\n"
                                    "was|salt-common|2\nlogged|salt-common|3\narchive|salt-common_1%3a2_all.deb");
        QCOMPARE(facts.history, (QList<Version>{Version("1"), Version("2")}));
        QCOMPARE(facts.core()->cached, QList<Version>{Version("1:2")});
        QVERIFY(!facts.databaseClean());
    }

    void anInstallThatWasLoggedButLeftTwoVersionsIsNoHistory()
    {
        const QByteArray logged = "\nlogged|salt|3\nlogged|salt-minion|3";
        const QByteArray ended = "manager|zypper\nrpm|salt|3\nrpm|salt-minion|3";
        QCOMPARE(factsOf(ended + logged).history, QList<Version>{Version("3")});
        QCOMPARE(factsOf(ended + "\nrpm|salt|2" + logged).history, QList<Version>{Version("2")});
        QCOMPARE(factsOf(ended + "\nrpm|salt|2\nrpm|salt-minion|2" + logged).history, QList<Version>{Version("2")});
    }

    void offersAreCarriedOverOnlyWhenTheHostSaysSo()
    {
        const Facts earlier = factsOf("manager|apt\ndpkg|salt|ii |salt-common|1|\noffers-stamp|7-7\nclock|100\n"
                                      "candidate|salt-common|2\noffered|salt-common|2\nrepository-error|gone");
        const QByteArray later = "manager|apt\ndpkg|salt|iF |salt-common|1|\nclock|200";
        const Facts carried = factsOf(later + "\noffers-unchanged", &earlier);
        QCOMPARE(carried.core()->candidate, Version("2"));
        QCOMPARE(carried.available(), QList<Version>{Version("2")});
        QCOMPARE(carried.repositoryErrors, QStringList{"gone"});
        QCOMPARE(carried.offersListedAt, 100);
        QVERIFY(!carried.databaseClean());
        QVERIFY(factsOf(later, &earlier).available().isEmpty());
    }

    void anUnchangedHostHasTheFactsThatItHadBefore()
    {
        const QByteArray always = "manager|apt\nclock|100\nsalt-program|/usr/bin/salt-minion\n";
        const Facts earlier = factsOf(always + "dpkg|salt|hi |salt-common|2|\ndpkg|other|it |man-db|1|\njournal-left\n"
                                               "installed-at|7\nrefreshed|8\nwas|salt-common|1\nlogged|salt-common|2\n"
                                               "archive|salt-common_1_all.deb\npin|/p|1|Pin: version 2\n"
                                               "offers-stamp|7-7\ncandidate|salt-common|3\noffered|salt-common|3");
        QCOMPARE(factsOf(always + "packages-unchanged\noffers-unchanged", &earlier), earlier);
    }

    void textFromAHostIsNeverAPattern()
    {
        const Lines lines = *parseReply(
            runInShell(replyScript({command({"emit_text", "os", "/*\n\n a  %s \\n\n123456789012", "10"})})));
        QCOMPARE(textsOf(lines, QLatin1String("os")), (QStringList{"/*", " a  %s \\n", "1234567890"}));
    }

    void shuffledLinesNeverBreakTheReader()
    {
        const QList<QByteArray> words{"dpkg",
                                      "rpm",
                                      "salt",
                                      "salt-common",
                                      "unit",
                                      "Id=salt-minion.service",
                                      "master",
                                      "key",
                                      "setting",
                                      "entry",
                                      "minion",
                                      "main-file",
                                      "peer",
                                      "settings-fault",
                                      "include: '*'",
                                      "manager",
                                      "apt",
                                      "logged",
                                      "hold",
                                      "[",
                                      "pin",
                                      "-9",
                                      "99999999999999999999",
                                      "",
                                      "clock",
                                      "stray"};
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            QByteArray lines = "clock|-5";
            for (int word = 0; word < 80; ++word)
                lines += (random.bounded(4) == 0 ? "\n" : "|") + words.at(random.bounded(words.size()));
            const Facts facts = factsOf(lines);
            QVERIFY(facts.clock >= 0);
            QCOMPARE(facts.core() != nullptr, !facts.packages.isEmpty());
        }
    }

    void aLogReadsTheSameHoweverItIsCut()
    {
        const QByteArray log = "\n@sl1\tstep\t1\nUnpacking "
                               "\xc3\xa9\n10%\r99%\r\npmstatus:salt-common:amd64:44.4:Preparing\n\x1b[31mred\nlast";
        const LogPiece whole = readLogPiece(log, true, {"first", "second"});
        QCOMPARE(whole.text, "== second\nUnpacking é\n99%\nred\nlast\n");
        QCOMPARE(whole.percent, 44);
        for (qsizetype cut = 0; cut < log.size(); ++cut) {
            const LogPiece first = readLogPiece(log.first(cut), false, {"first", "second"});
            QCOMPARE(first.text + readLogPiece(log.sliced(first.consumed), true, {"first", "second"}).text, whole.text);
        }
        QVERIFY(readLogPiece(QByteArray(60000, 'x'), false, {}).text.endsWith("x [58000 bytes of this line cut]\n"));
        QCOMPARE(readLogPiece("  Upgrading        : salt-3008.1-0.x86_64      1/4 \n", true, {}).percent, 20);
        QCOMPARE(readLogPiece("(1/2) Installing: salt-3008.1-0.x86_64 [..done]\n", true, {}).percent, 33);
    }
};

QTEST_GUILESS_MAIN(ReplyTest)
#include "reply_test.moc"
