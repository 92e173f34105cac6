#include "shell.h"

#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

class LeaseScriptTest : public QObject
{
    Q_OBJECT

private slots:
    void aLeaseOutlastsItsRunOnlyWhileAJobLives_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<bool>("lasts");
        QTest::newRow("nothing runs") << ":" << false;
        QTest::newRow("a job runs") << "flock 8; flock 9" << true;
        QTest::newRow("the undo unit tries again") << ": >jobs/last/result; flock 9" << false;
        QTest::newRow("the same after a job has died") << "flock 9" << false;
        QTest::newRow("the same while a job exits") << ": >jobs/last/result; flock 8; flock 9" << false;
    }

    void aLeaseOutlastsItsRunOnlyWhileAJobLives()
    {
        QFETCH(QString, state);
        QFETCH(bool, lasts);
        const QTemporaryDir folder;
        const auto lines = parseReply(
            runInShell(replyScript({command({"cd", folder.path()}), "STATE=$PWD", "mkdir -p jobs/last undo",
                                    ": >lease.lock; echo last >host.lock; exec 8>>jobs/last/lock 9>>host.lock", state,
                                    "lease_claim first ada 60 ask; lease_release first; [ -e lease ] && emit kept",
                                    "lease_write first 0 0 ada; lease_claim second bob 60 ask; :"})));
        QVERIFY(lines);
        QCOMPARE(findLine(*lines, QLatin1String("kept")) != nullptr, lasts);
        QCOMPARE(textsOf(*lines, QLatin1String("lease")), (QStringList{"ok", lasts ? "held\tfirst\t0\tada" : "ok"}));
    }

    void aStartThatComesAfterItsWithdrawalStartsNothing()
    {
        const QTemporaryDir folder;
        const auto lines = parseReply(runInShell(replyScript(
            {command({"cd", folder.path()}), "STATE=$PWD", "mkdir jobs undo; : >lease.lock", "require_systemd() { :; }",
             "job_stage() { mkdir jobs/$id; }; job_launch() { : >jobs/$id/started; echo ran $id; }",
             "job_withdraw late; job_start late : sum run ada 60 ask; job_watch late 0 -1 0",
             "job_start prompt : sum run ada 60 ask; job_withdraw prompt; ls | grep withdrawn | emit_lines file"})));
        QVERIFY(lines);
        QCOMPARE(textsOf(*lines, QLatin1String("error")), QStringList{"ran prompt"});
        QCOMPARE(textsOf(*lines, QLatin1String("job")), QStringList{"absent"});
        QVERIFY(findLine(*lines, QLatin1String("withdrawn")));
        QCOMPARE(textsOf(*lines, QLatin1String("file")), QStringList{"withdrawn-late"});
    }

    void aHostWithoutSystemdRefusesAJob()
    {
        const QTemporaryDir folder;
        QByteArray script = replyScript({command({"cd", folder.path()}), "STATE=$PWD",
                                         "job_start id : sum run ada 60 ask; ls -A jobs | emit_lines file"});
        const auto lines = parseReply(runInShell(script.replace("/run/systemd/system", "/nonexistent")));
        QVERIFY(lines);
        QVERIFY(textsOf(*lines, QLatin1String("error")).value(0).contains("does not run systemd"));
        QCOMPARE(textsOf(*lines, QLatin1String("file")), QStringList());
    }
};

QTEST_GUILESS_MAIN(LeaseScriptTest)
#include "lease_script_test.moc"
