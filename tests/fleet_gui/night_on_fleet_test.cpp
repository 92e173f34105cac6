#include "evening.h"

#include <QJsonArray>

using namespace saltlift;
using namespace saltlift::hands;

// A whole night by the window's buttons, with the command line steering beside it.
class NightOnFleetTest : public Evening
{
    Q_OBJECT

    static QString leaseOn(const QString &host)
    {
        return on(host, "cut -f 1 /var/lib/saltlift/lease 2>/dev/null || true");
    }

private slots:
    void initTestCase()
    {
        QVERIFY(bringUp({"master", "minion1", "minion2", "minion3", "minion4"}, {"--minions", "4"}));
        QVERIFY(putFile(path("ssh_config"), contentOf(m_labFolder + "/ssh_config")));
        QVERIFY(lab({"break", "minion3", "dpkg-common-preinst"}) && lab({"break", "minion4", "agent-stopped"}));
        open("state");
        QVERIFY(type("masterAddress", "master") && click("findMinions"));
        QVERIFY(eventually(
            [this] { return column(AgentColumn).count("Answers") >= 3 && window().page().summary().scanning == 0; },
            labTimeouts));
    }

    void causesAreRepairedOneAfterTheOther()
    {
        QCOMPARE(cli(1, {"triage"})["causes"].toArray().size(), 2);
        QVERIFY(repairCause("dpkg-interrupted") && click("repair agent-down"));
        QVERIFY(eventually(
            [this] { return !window().isDriving() && window().page().summary().census.all[Position::Behind] == 5; },
            labTimeouts));
        QCOMPARE(answers(), QStringList(5, m_old));
        QVERIFY(click("closeRun") && click("setTarget") && type("answer", m_new) && click("confirm"));
        QVERIFY(eventually([this] { return window().page().target() == m_new; }));
        QCOMPARE(cli(0, {"overview"})["counts"]["behind"].toInt(), 5);
    }

    void aProfileNamesTheWaves()
    {
        for (const QString host : {"minion2", "minion3"})
            QCOMPARE(on(host, "mkdir -p /etc/lab/fail && touch /etc/lab/fail/minion-postinst"), QString());
        QVERIFY(putFile(
            path("night.yaml"),
            "wave:\n  dev: minion[1-3]\n  production: '*'\napprove-waves: true\nsoak: 0\nstay-up: 2\nend: +40m\n"
            "no-revert: true\n"));
        QVERIFY(click("planUpgrade") && click("loadProfile") && giveFile(path("night.yaml")));
        // With no way back, the minions that are reached through the master need an override.
        QVERIFY(eventually([] { return wordsInDialog().contains("2 held back"); }, labTimeouts));
        QVERIFY(click("overridesSection") && type("override", "They have SSH too"));
        QVERIFY(eventually(
            [] {
                return reachable("plannedWaves") &&
                       see<TextTable>("plannedWaves")->rows().value(4).key == "Wave 3: production";
            },
            labTimeouts));
        QVERIFY(type("ticket", "CHG-7") && planIsReady() && click("startPlan"));
        QVERIFY(approvalIsWanted("Wave 1: dev (canaries)") && approve() && approvalIsWanted("Wave 2: dev") &&
                approve());
        QVERIFY(approvalIsWanted("Wave 3: production") && click("approve"));
        QVERIFY(wordsInDialog().contains("Failed: minion2, minion3") &&
                wordsInDialog().contains("post-installation script"));
        picture(window(), "lab-evidence");
        QVERIFY(click("cancel"));
    }

    void failedHostsAreRepairedAndRejoinWhileTheRunWaits()
    {
        const QString id = run().id();
        QCOMPARE(cli(3, {"rejoin", "minion2"})["error"]["id"].toString(), "not-now");
        for (const QString host : {"minion2", "minion3"})
            QCOMPARE(on(host, "rm /etc/lab/fail/minion-postinst"), QString());
        const QJsonDocument repair = cli(0, {"repair", "--yes", "--target", "minion3", "--stay-up", "2"});
        QCOMPARE(repair["ticket"].toString(), "CHG-7");
        QCOMPARE(cli(0, {"rejoin", "minion3"})["run"].toString(), id);

        QVERIFY(eventually([this] { return run().failures() == 1 && column(InstalledColumn).at(3) == m_new; },
                           labTimeouts));
        QVERIFY(pick(window(), "goToCauses") && eventually([] { return !reachable("repair rejoin"); }));
        QVERIFY(repairCause("dpkg-interrupted") && click("repair rejoin", labTimeouts));
        QVERIFY(eventually([this] { return run().failures() == 0; }));
        for (const QString host : {"master", "minion2", "minion3"}) {
            QCOMPARE(on(host, "dpkg --audit"), QString());
            QCOMPARE(leaseOn(host), id);
        }
        QCOMPARE(installed().last(), m_old);
    }

    void aHostThatTheRunStillNeedsIsNotRepairedBesideIt()
    {
        QCOMPARE(on("minion4", "systemctl stop salt-minion"), QString());
        QCOMPARE(cli(3, {"repair", "--yes", "--target", "minion4"})["error"]["id"].toString(), "leased");
        QCOMPARE(on("minion4", "systemctl is-active salt-minion; systemctl start salt-minion"), "inactive");
    }

    void theWindowIsExtendedAndTheNightEnds()
    {
        QVERIFY(!cli(0, {"limits", "--end", "+10m", "--at-once", "2"}).isNull());
        QVERIFY(eventually([this] { return run().limits().atOnce == 2; }));
        QVERIFY(click("changeLimits") && type("end", "+3h") && click("confirm"));
        QVERIFY(eventually([this] { return run().limits().end > QDateTime::currentDateTime().addSecs(10'000); }));
        QVERIFY(approve() && runEndsWell("Upgrade"));
        QCOMPARE(installed(), QStringList(5, m_new));
        QCOMPARE(answers(), QStringList(5, m_new));
        QCOMPARE(leaseOn("master") + leaseOn("minion2"), QString());
        QCOMPARE(cli(0, {"overview"})["history"].toArray().last()["counts"]["at_target"].toInt(), 5);
    }

    void theReportHasTheWholeChange()
    {
        QVERIFY(click("reportRun") && giveFile(path("report.json")) && click("dismiss report"));
        const QJsonDocument report = QJsonDocument::fromJson(contentOf(path("report.json")));
        QCOMPARE(report["ending"].toString(), "complete");
        QCOMPARE(report["runs"].toArray().size(), 3);
        for (const QJsonValue host : report["hosts"].toArray())
            QCOMPARE(host["outcome"].toString() + ' ' + host["installed"].toString(), "upgraded " + m_new);
        QCOMPARE(cli(0, {"report", "--whole-change"})["hosts"], report["hosts"]);
    }
};

QTEST_MAIN(NightOnFleetTest)
#include "night_on_fleet_test.moc"
