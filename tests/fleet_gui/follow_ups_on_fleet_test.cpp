#include "evening.h"

using namespace saltlift;
using namespace saltlift::hands;

// An evening with minions so old that the new master shuts them out.
class FollowUpsOnFleetTest : public Evening
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(bringUp({"master", "minion1", "minion2"}, {"--minions", "2", "--version", "3006.11"}));
        QVERIFY(putFile(path("ssh_config"), contentOf(m_labFolder + "/ssh_config")));
    }

    void aTypedHostIsRepairedWithNoInventory()
    {
        QVERIFY(lab({"break", "minion1", "agent-stopped"}));
        open("state");
        QVERIFY(click("repairOneOff") && type("answer", "root@minion1:2222") && click("confirm"));
        QVERIFY(click("repairShown", labTimeouts) && runEndsWell("Repair"));
        QCOMPARE(on("minion1", "systemctl is-active salt-minion"), "active");
        QVERIFY(wordsIn(see("hostPane")).contains("not in the inventory"));
        picture(window(), "lab-one-off");
    }

    void aMaskedAgentIsUnmaskedOnlyByItsOwnButton()
    {
        QVERIFY(lab({"break", "minion2", "masked"}));
        // With no master in reach, the repair could not wait for minion1 to sign in.
        QVERIFY(eventually([] { return on("master", "salt --out=txt minion1 test.ping") == "minion1: True"; },
                           labTimeouts));
        open("state", m_labFolder + "/roster");
        QVERIFY(eventually([this] { return column(AgentColumn).count("Answers") == 2; }, labTimeouts));
        window().page().table().selectHost("minion2");
        QVERIFY(see("choose unmask") && !reachable("repairShown"));
        picture(window(), "lab-choice");
        QVERIFY(click("choose unmask") && click("confirm") && runEndsWell("Repair"));
        QCOMPARE(on("minion2", "systemctl is-enabled salt-minion"), "enabled");
        QVERIFY(click("closeRun"));
    }

    void aTerminalLogsInToTheSelectedHost()
    {
        const QString terminal = path("xdg-terminal-exec");
        QVERIFY(putFile(terminal, "#!/bin/sh\necho hostname | \"$@\" >\"$0.out\" 2>/dev/null\n"));
        QVERIFY(QFile::setPermissions(terminal, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", m_folder.path().toUtf8() + ':' + qgetenv("PATH"));
        window().page().table().selectHost("minion2");
        QVERIFY(pick(window(), "openTerminal"));
        QVERIFY(eventually([&] { return contentOf(terminal + ".out").endsWith("minion2\n"); }, labTimeouts));
    }

    void packagesAreDownloadedAhead()
    {
        QVERIFY(pick(window(), "downloadAhead") && planIsReady() && click("startPlan") && runEndsWell("Download"));
        QCOMPARE(installed(), QStringList(3, m_old));
        m_new = on("minion1", "ls /var/lib/saltlift/archives");
        QVERIFY(on("minion2", "ls /var/lib/saltlift/archives/*").contains("salt-common_" + m_new));
        QVERIFY(click("closeRun"));
    }

    void aStoppedRunNamesItsStragglers()
    {
        QVERIFY(click("planUpgrade") && click("wavesSection") && type("waves", "1") && click("approve-waves"));
        QVERIFY(type("soak", "0") && click("wavesSection") && click("overridesSection") &&
                type("lower-auth-for", "60"));
        QVERIFY(click("overridesSection") && click("limitsSection") && type("stay-up", "2"));
        QVERIFY(click("checkPlan", labTimeouts) && rehearseAndStart());
        QVERIFY(approvalIsWanted("Wave 1") && approve() && approvalIsWanted("Wave 2"));
        QVERIFY(pick(window(), "stop") && click("confirm"));
        QVERIFY(eventually([] { return reachable("restoreSetting"); }, labTimeouts));
        QVERIFY(see<QLabel>("runNote")->text().contains("minion2"));
        picture(window(), "lab-stragglers");
        const QString lowered = "cat /etc/salt/master.d/* | grep -c minimum_auth_version || true";
        QCOMPARE(on("master", lowered), "1");
        QVERIFY(click("restoreSetting") && eventually([] { return reachable("closeRun"); }, labTimeouts));
        QCOMPARE(on("master", lowered), "0");
        QCOMPARE(installed(), QStringList({m_new, m_new, m_old}));
    }

    void theSkippedHostIsRetried()
    {
        QVERIFY(pick(window(), "retry") && planIsReady() && click("startPlan"));
        QVERIFY(eventually([] { return noDialog() && !reachable("closeRun"); }, labTimeouts) && runEndsWell("Upgrade"));
        QCOMPARE(answers(), QStringList(3, m_new));
    }

    void oldJobFoldersArePruned()
    {
        const QString count = "ls /var/lib/saltlift/jobs | wc -l";
        QCOMPARE(on("minion1", "cd /var/lib/saltlift/jobs && touch -d '1 year ago' $(ls | head -n 1) && " + count),
                 "3");
        QVERIFY(pick(window(), "pruneHosts") && click("confirm"));
        QVERIFY(eventually([&] { return on("minion1", count) == "2"; }, labTimeouts));
    }
};

QTEST_MAIN(FollowUpsOnFleetTest)
#include "follow_ups_on_fleet_test.moc"
