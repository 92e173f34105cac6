#include "made_run.h"

#include "models/run/evidence/health_proof.h"
#include "models/run/job/final_check.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

class HealthTest : public QObject
{
    Q_OBJECT

    static QStringList everyKind() { return healthKindsToObserve(HealthMoment::AfterJob, true, true); }

    // Such as "service|shop|running|0; port|TCP 80|open".
    static Observations signsOf(const QString &text)
    {
        Observations observations;
        for (const QString &kind : everyKind() + QStringList{"proxy", "states"})
            observations.add(kind, {});
        for (const QString &sign : text.split("; ", Qt::SkipEmptyParts)) {
            const QStringList fields = sign.split('|');
            observations.all << Observation{fields.value(0), fields.value(1), fields.value(2), fields.value(3).toInt(),
                                            fields.value(4)};
        }
        return observations;
    }

private slots:
    void eachChangeHasItsWeight_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("now");
        QTest::addColumn<QString>("loss");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *name, const char *before, const char *now, const char *loss = "",
                            const char *warning = "") { QTest::newRow(name) << before << now << loss << warning; };
        row("stopped", "service|shop|running", "service|shop|stopped", "shop ran before, and is stopped");
        row("gone", "service|shop|running", "", "shop ran before, and is stopped");
        row("failed", "service|shop|young", "service|shop|failed", "has failed");
        row("loops", "service|shop|running", "service|shop|young|3", "keeps ending");
        row("looped before", "service|shop|young|2", "service|shop|failed");
        row("restarted once", "service|shop|running", "service|shop|running|1", "", "systemd restarted it");
        row("ended well", "service|shop|running", "service|shop|exited", "", "with no error");
        row("a firewall is taken down", "service|wall|active", "service|wall|exited", "is stopped", "");
        row("did its work", "service|backup|running", "service|backup|finished");
        row("a timer's job", "service|backup|job", "service|backup|stopped");
        row("a timer's job fails", "service|backup|job", "service|backup|failed", "", "has failed");
        row("idle on demand", "service|dock|on-demand", "");
        row("failed on demand", "service|dock|on-demand", "service|dock|failed", "dock ran before, and has failed");
        row("failed before", "service|old|failed", "service|old|failed");
        row("firewall", "service|firewall|active", "service|firewall|stopped", "firewall ran before");
        row("first boot only", "service|setup|active", "service|setup|passed-over");
        row("condition", "service|shop|running", "service|shop|passed-over", "a condition");
        row("frozen", "service|shop|running", "service|shop|suspended", "suspended");
        row("disabled", "service|shop|running", "service|shop|running|0|not-at-boot", "", "no longer start at boot");
        row("a job's port", "port|TCP 7|open|0|py in x.service", "service|x.service|finished", "", "TCP 7");
        row("a port by hand", "boot|a; port|TCP 7|by-hand", "boot|a", "", "TCP 7");
        row("the same at a reboot", "boot|a; port|TCP 7|by-hand", "boot|b", "TCP 7");
        row("file gone", "mode|/etc/salt/x.pem|root:root 600", "", "", "x.pem is gone");
        row("log gone", "mode|/var/log/salt/key|root:root 600", "");
        row("a new service", "", "service|shop|young|4");
        row("closed port", "port|TCP 80|open|0|nginx", "", "Nothing listens on TCP 80 any more. It was nginx");
        row("now only loopback", "port|TCP 80|open", "port|TCP 80 (loopback)|open", "TCP 80");
        row("now everywhere", "port|TCP 80 (loopback)|open", "port|TCP 80|open");
        row("ephemeral port", "port|UDP 40001|passing", "port|UDP 40002|passing");
        row("api errs", "api|8000||200", "api|8000||500", "HTTP 500");
        row("api lost its pages", "api|8000||200", "api|8000||404", "HTTP 404");
        row("api asks for a login", "api|8000||401", "api|8000||401");
        row("api hangs", "api|8000||401", "api|8000||0", "no longer answers");
        row("api was broken", "api|8000||500", "");
        row("silent proxy", "proxy|switch1", "", "switch1 answered before");
        row("stale proxy", "proxy|switch1", "proxy|switch1|3006.26", "still answers as 3006.26");
        row("mode", "mode|/etc/salt|root:ops 750", "mode|/etc/salt|root:root 755",
            "from root:ops 750 to root:root 755");
        row("keys closed at the start", "mode|/etc/salt/pki/minion|root:root 755",
            "mode|/etc/salt/pki/minion|root:root 700");
        row("keys closed to their group", "mode|/etc/salt/pki/master|salt:ops 750",
            "mode|/etc/salt/pki/master|salt:ops 700", "from salt:ops 750 to salt:ops 700");
        row("keys closed and given away", "mode|/etc/salt/pki/minion|salt:salt 755",
            "mode|/etc/salt/pki/minion|root:root 700", "from salt:salt 755 to root:root 700");
        row("mode with another user", "users|daemons|1; mode|/x|root:root 700",
            "users|daemons|2; mode|/x|salt:salt 700");
        row("emptier mine", "mine|address||2", "mine|address||1", "The mine had address from 2");
        row("fuller mine", "mine|address||2", "mine|address||3");
        row("fewer states", "states|web.sls||4", "", "from web.sls, and now has 0");
        row("new error", "", "error|salt-minion: KeyError in f||3|x.py:1", "", "KeyError in f, raised at x.py:1");
        row("rare error", "", "error|salt-minion: KeyError in f||2");
        row("old error", "error|salt-minion: KeyError in f||0", "error|salt-minion: KeyError in f||90");
        row("check", "check|command||0", "check|command||7; output|1||0|refused", "exits with 7: refused");
        row("check hangs", "check|command||0", "check|command||124", "did not end in time");
        row("check fails worse", "check|command||1", "check|command||2", "exits with 2");
    }

    void eachChangeHasItsWeight()
    {
        QFETCH(QString, before);
        QFETCH(QString, now);
        QFETCH(QString, loss);
        QFETCH(QString, warning);
        const HealthComparison found = compareHealth(signsOf(before), signsOf(now), everyKind());
        QCOMPARE(proofOf(found).state, loss.isEmpty() ? ProofState::Passed : ProofState::Failed);
        QVERIFY2(proofOf(found).detail.text().contains(loss), qPrintable(proofOf(found).detail.text()));
        QCOMPARE(found.warnings.size(), warning.isEmpty() ? 0 : 1);
        QVERIFY(join(found.warnings).text().contains(warning));
    }

    void aCheckThatFailsAsBeforeProvesNothing()
    {
        const Observations failing = signsOf("check|command||1");
        const Proof proof = proofOf(compareHealth(failing, failing, everyKind()));
        QVERIFY(proof.state == ProofState::Missing && proof.excused);
    }

    void whatCannotBeLookedAtAnyMoreIsNeverPassed()
    {
        for (const QString &kind : everyKind()) {
            Observations blind = signsOf({});
            blind.all.removeOne(Observation{"looked", kind});
            QCOMPARE(proofOf(compareHealth(signsOf({}), blind, everyKind())).state, ProofState::Missing);
            const Proof never = proofOf(compareHealth(blind, blind, everyKind()));
            QCOMPARE(never.state, kind == u"check" ? ProofState::Missing : ProofState::Passed);
            QVERIFY(kind == u"check" || never.detail.text().contains("Not checked"));
        }
    }

    void aHostOnWhichNothingChangedLosesNothing()
    {
        QRandomGenerator dice(25);
        const QStringList values{"running", "young", "on-demand", "open", "passing", ""};
        const QStringList kinds{"service", "port", "api", "mode", "mine", "states", "error"};
        for (int round = 0; round < 500; ++round) {
            Observations observations = signsOf({});
            for (int index = dice.bounded(12); index > 0; --index)
                observations.all << Observation{kinds.at(dice.bounded(7)), QString::number(index),
                                                values.at(dice.bounded(6)), dice.bounded(600)};
            const HealthComparison found = compareHealth(observations, observations, everyKind());
            QVERIFY(found.losses.isEmpty() && found.warnings.isEmpty());
        }
    }

    void theEstatesOwnChangesCountOnlyRightAfterTheJob()
    {
        const Observations before = signsOf("mine|address||2; mode|/etc/salt|root:ops 750; service|shop|running");
        const HealthComparison later = compareHealth(before, signsOf("mode|/etc/salt|root:root 755"),
                                                     healthKindsToObserve(HealthMoment::Later, true, false));
        QCOMPARE(proofOf(later).subjects, QStringList("service shop"));
    }

    void aHostIsHeldBackWithNoRecordOrAFailingCheck()
    {
        PlanOptions options;
        options.hooks.check = "/bin/check";
        const SmallRun run(options);
        QVERIFY(decideByHealth(run.host(), signsOf("check|command||0"), {}, "me").starts());
        QVERIFY(!decideByHealth(run.host(), signsOf("check|command||0"), "No space left", "me").starts());
        QVERIFY(!decideByHealth(run.host(), signsOf({}), {}, "me").starts());
        QVERIFY(!decideByHealth(run.host(), signsOf("check|command||1"), {}, "me").starts());

        // The plan showed no such block.
        options.overrideReason = "for something else";
        QVERIFY(!decideByHealth(SmallRun(options).host(), signsOf("check|command||1"), {}, "me").starts());
    }
};

QTEST_GUILESS_MAIN(HealthTest)
#include "health_test.moc"
