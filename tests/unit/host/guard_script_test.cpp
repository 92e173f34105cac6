#include "app/host/guard_reader.h"
#include "shell.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

// The record and the verdicts of the real scripts, with stand-ins for systemd and the clock.
class GuardScriptTest : public QObject
{
    Q_OBJECT

    static QByteArray run(const QString &lines)
    {
        const QTemporaryDir folder;
        const QString setUp = "STATE=" + folder.path() +
                              "; JOB=$STATE/jobs/j; mkdir -p $JOB; : >$JOB/evidence; ln -s jobs/j/guard $STATE/guard\n"
                              "FROM=1 TO=2 FINISHED=0; systemctl() { :; }; guard_remove() { :; }; sync() { :; }";
        return runInShell(replyScript({"guard", "guard_record", "guard_watch"}, {setUp, lines}));
    }

private slots:
    void theWordComesTooLateOnceTheGuardGoesBack()
    {
        for (size_t index = 0; index < enumIds<GuardState>.size(); ++index) {
            const auto state = static_cast<GuardState>(index);
            const auto after =
                guardIn(*parseReply(run("GUARD=" + idOf(state) + "; guard_write $JOB; guard_stand_down j")));
            const bool inTime = state == GuardState::Watching || state == GuardState::Unproven;
            QCOMPARE(idOf(after.value_or(GuardRecord()).state), idOf(inTime ? GuardState::Proven : state));
        }
    }

    void aFullDiskDoesNotKeepTheRecordFromMoving()
    {
        const auto after = guardIn(*parseReply(
            run("GUARD=superseded; guard_write $JOB; write_durably() { return 1; }; guard_move $JOB superseded kept\n"
                "[ $(wc -l <$JOB/guard) = 1 ] && cat $JOB/guard")));
        QCOMPARE(idOf(after.value_or(GuardRecord()).state), "kept");
    }

    void goingBackLeavesAnotherPackagesNewConfiguration()
    {
        const QByteArray said =
            run("cd $STATE; new_leftovers() { ls *.dpkg-dist; }\n"
                "touch nginx.dpkg-dist salt-common.dpkg-dist; drop_leftovers; echo left *.dpkg-dist");
        QVERIFY(said.contains("left nginx.dpkg-dist\n"));
    }

    void theGuardHoldsTheHostsLockWhileItWorks()
    {
        QVERIFY(run("GUARD=armed; guard_write $JOB; others_at_work() { :; }\n"
                    "when_alone is_locked $STATE/host.lock && ! is_locked $STATE/host.lock && emit held")
                    .contains("held"));
    }

    void aVerdict_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QString>("masterIsThere");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const char *agent, const char *master, const char *verdict) {
            QTest::newRow(name) << agent << master << verdict;
        };
        row("sound", "VIEW=well", "true", "well 120");
        row("dies", "[ $NOW -lt 8 ] || VIEW=died", "true", "died 8");
        row("never signs in", "VIEW=silent", "true", "silent 120");
        row("its master stays away", "VIEW=silent", "false", "away 3720");
        row("its master is slow once back", "[ $NOW -ge 1100 ] || VIEW=silent", "[ $NOW -ge 600 ]", "well 1220");
        row("it ends for want of its master", "[ -n \"$restarted\" ] || VIEW=died", "[ $NOW -ge 600 ]", "well 721");
        row("it is dead with or without", "VIEW=died", "[ $NOW -ge 600 ]", "died 601");
        row("it is dead, and no master ever comes", "VIEW=died", "false", "died 3720");
    }

    void aVerdict()
    {
        QFETCH(QString, agent);
        QFETCH(QString, masterIsThere);
        QFETCH(QString, verdict);
        const QByteArray said = run(
            QString(
                "NOW=0 GUARD=watching GUARD_SECONDS=120 SIGN_IN_SECONDS=120 WATCHED=salt-minion; echo x >$JOB/masters\n"
                "read_clock() { :; }; doze() { NOW=$((NOW + $1)); }; step_restart() { restarted=1; }\n"
                "view_unit() { %1; }; a_master_accepts() { %2; }; watch_agents 120; emit verdict \"$VIEW $NOW\"")
                .arg(agent, masterIsThere));
        QCOMPARE(textsOf(*parseReply(said), QLatin1String("verdict")), QStringList{verdict});
    }

    void theKernelsEndpointsAreRead()
    {
        if constexpr (QSysInfo::ByteOrder != QSysInfo::LittleEndian)
            QSKIP("The samples are from a little-endian kernel.");
        const QByteArray said =
            run("printf '0102000A:1199\\nB80D0120000000000000000001000000:119A\\n' | plain_endpoints");
        QVERIFY(said.contains("0x0A000201/4505\n2001:0DB8:0000:0000:0000:0000:0000:0001/4506\n"));
    }

    void anyRecordIsReadOrPassedOver()
    {
        const QStringList words{"reverted", "died", "3006.1", "", "1", "-5", "99999999999999999999", "later-state"};
        for (quint32 seed = 1; seed <= 500; ++seed) {
            QRandomGenerator random(seed);
            Line line{"guard", {}};
            for (int left = random.bounded(10); left > 0; --left)
                line.fields << words.at(random.bounded(words.size()));
            const auto guard = guardIn({line});
            QCOMPARE(guard.has_value(), line.at(1) == u"reverted");
            QVERIFY(!guard || !describe(*guard).isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(GuardScriptTest)
#include "guard_script_test.moc"
