#include "app/host/readers/guard_reader.h"
#include "shell.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

// The guard's record, by the real scripts, with a stand-in for systemd.
class GuardScriptTest : public QObject
{
    Q_OBJECT

    static QByteArray run(const QString &lines)
    {
        const QTemporaryDir folder;
        const QString setUp =
            "STATE=" + folder.path() +
            "; JOB=$STATE/jobs/j; mkdir -p $JOB; : >$JOB/evidence; ln -s jobs/j/guard $STATE/guard\n"
            "FROM=1 TO=2 FINISHED=0 CAUSE=none; systemctl() { :; }; guard_remove() { :; }; sync() { :; }";
        return runInShell(replyScript({setUp, lines}));
    }

private slots:
    void noWordEndsTheWatchOrStopsAWayBack()
    {
        for (size_t index = 0; index < enumIds<GuardState>.size(); ++index) {
            const auto state = static_cast<GuardState>(index);
            const auto after = [&](const QString &word) {
                const QByteArray said = run("GUARD=" + idOf(state) + "; guard_write $JOB; guard_" + word + " j");
                return idOf(guardIn(*parseReply(said)).value_or(GuardRecord()).state);
            };
            const bool stands = state == GuardState::Kept || state == GuardState::Unproven;
            QCOMPARE(after("confirm"), idOf(stands ? GuardState::Proven : state));
            QCOMPARE(after("commit"), idOf(state == GuardState::Watching ? GuardState::Committed : state));
        }
    }

    void aMasterThatIsCommittedDoesNotGoBack()
    {
        const auto after = [](const QString &state) {
            const QByteArray said =
                run("GUARD=" + state +
                    "; guard_write $JOB; ON_FAILURE=back; roll_back() { :; }\n"
                    "collect_evidence() { :; }; handle_failed_upgrade died salt-master; cat $JOB/guard");
            return idOf(guardIn(*parseReply(said)).value().state);
        };
        QCOMPARE(after("watching"), "reverting");
        QCOMPARE(after("committed"), "left");
    }

    void theLastWordsOfTheProcessBeforeAreNotThoseOfTheNewOne()
    {
        const auto hasLogged = [](const QString &start) {
            return runWithFunctions(
                "unit_property() { echo " + start +
                "; }; journalctl() { echo '[   12.100000] web salt-minion[40]: received a SIGTERM'; }\n"
                "log_since_start unit | log_shows_stop_signal && echo yes || echo no");
        };
        QCOMPARE(hasLogged("12700000"), "no\n");
        QCOMPARE(hasLogged("12000000"), "yes\n");
    }

    void theSignalThatFollowsACrashIsNobodysKill()
    {
        QCOMPARE(runWithFunctions(
                     "printf '%s\\n' '[ 1.0] web systemd[1]: u: Main process exited, code=killed, status=11/SEGV'"
                     " '[ 1.1] web salt-minion[4]: received a SIGTERM' | log_shows_stop_signal || echo no"),
                 "no\n");
    }

    void jobsCrashOnlyIfSeveralDoAndTheHostLacksNothing()
    {
        const auto crash = [](int times, const QByteArray &error) {
            const QByteArray lines =
                "An un-handled exception from the multiprocessing process 'ProcessPayload(jid=1)'\n" + error + '\n';
            return runWithFunctions("log_since_start() { printf %s \"" + lines.repeated(times) +
                                    "\"; }\njobs_crash && echo yes || echo no");
        };
        QCOMPARE(crash(2, "TypeError"), "yes\n");
        QCOMPARE(crash(1, "TypeError"), "no\n");
        QCOMPARE(crash(2, "OSError: No space left on device"), "no\n");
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
        QVERIFY(run("GUARD=armed; guard_write $JOB; other_package_work() { :; }\n"
                    "with_host_lock is_locked $STATE/host.lock && ! is_locked $STATE/host.lock && emit held")
                    .contains("held"));
    }

    void aFullTableOfInodesDoesNotKeepTheGuardFromTrying()
    {
        const QByteArray said =
            run("preallocate_guard_files; before=$(ls $JOB | wc -l); count_attempt reverting && emit tries\n"
                "[ $(ls $JOB | wc -l) = $before ] && emit no-new-file");
        QVERIFY(said.contains("\ttries\n") && said.contains("no-new-file"));
    }

    void anEarlierReleasesRecordKeepsSaltsLinesOnTheHost()
    {
        const auto logOf = [](const QString &cause) {
            const QByteArray said = run("{ emit guard j reverted 1 2 0 0 " + cause +
                                        " salt-minion; emit guard-log a-line; } >$JOB/guard; show_guard $JOB/guard");
            return guardIn(*parseReply(said)).value().log.join(',') + (said.contains("a-line") ? " sent" : "");
        };
        QCOMPARE(logOf("died"), "");
        QCOMPARE(logOf("install-failed"), "a-line sent");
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
