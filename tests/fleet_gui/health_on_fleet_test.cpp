#include "evening.h"

using namespace saltlift;
using namespace saltlift::hands;

// The master's own targeting, the operator's check, and a service that an install stops.
class HealthOnFleetTest : public Evening
{
    Q_OBJECT

    QStringList shownHosts() const { return window().page().table().shownHosts(); }
    static bool inView(const QString &name, const QString &text)
    {
        return eventually([&] { return reachable(name) && wordsIn(reachable(name)).contains(text); }, labTimeouts);
    }

private slots:
    void initTestCase()
    {
        QVERIFY(bringUp({"master", "minion1", "minion2", "minion3", "minion4"},
                        {"--minions", "4", "--master-version", "3006.30"}));
        QVERIFY(putFile(path("ssh_config"), contentOf(m_labFolder + "/ssh_config")));
        QCOMPARE(
            on("master",
               "echo 'tier: gold' >/srv/pillar/tier.sls; printf '  minion3:\\n    - tier\\n' >>/srv/pillar/top.sls;"
               "echo 'nodegroups: {db: I@tier:gold}' >/etc/salt/master.d/groups.conf;"
               "salt -t 60 minion3 saltutil.refresh_pillar wait=True >/dev/null"),
            QString());
        QCOMPARE(on("minion2",
                    "printf '[Service]\\nExecStart=/bin/sleep infinity\\n[Install]\\nWantedBy=multi-user.target\\n' "
                    ">/etc/systemd/system/shop.service; systemctl -q enable --now shop;"
                    "echo 'DPkg::Post-Invoke {\"systemctl stop shop\";};' >/etc/apt/apt.conf.d/99shop"),
                 QString());
        open("state");
        QVERIFY(type("masterAddress", "master") && click("findMinions"));
        QVERIFY(eventually(
            [this] { return column(AgentColumn).count("Answers") == 5 && window().page().summary().scanning == 0; },
            labTimeouts));
    }

    void theSearchAsksTheMaster()
    {
        QVERIFY(type("search", "I@tier:gold") &&
                eventually([this] { return shownHosts() == QStringList{"minion3"}; }, labTimeouts));
        QVERIFY(type("search", "not N@nosuch"));
        QVERIFY(eventually([this] { return wordsIn(&window()).contains("has a group \"nosuch\""); }, labTimeouts));
        QCOMPARE(shownHosts(), QStringList());
        picture(window(), "lab-bad-target");
        QVERIFY(type("search", ""));
    }

    void thePlanLeavesOutWhatTheTargetExcludes()
    {
        QVERIFY(click("planUpgrade") && planIsReady() && type("matching", "mail*") && click("checkPlan"));
        QVERIFY(eventually([] { return see<QLabel>("planStatus")->text().contains("matches none"); }, labTimeouts));
        QVERIFY(type("matching", "not N@db") && click("wavesSection") && type("soak", "0") && type("waves", "1") &&
                click("approve-waves") && click("wavesSection"));
        QVERIFY(click("limitsSection") && type("stay-up", "2") && type("answer-timeout", "1") &&
                click("limitsSection"));
        QVERIFY(click("commandsSection") && type("check", "echo $(hostname) serves") &&
                click("checkPlan", labTimeouts));
        QVERIFY(startSays("3"));
        picture(window(), "lab-check");
        QVERIFY(click("startPlan"));
    }

    void aHostIsLeftOutAndTheApprovalShowsWhatTheCheckPrinted()
    {
        QVERIFY(approvalIsWanted("Wave 2"));
        window().page().table().selectHost("minion4");
        QVERIFY(pick(window(), "leaveOut") && click("confirm"));
        QVERIFY(eventually([this] { return column(StatusColumn).at(4).contains("Left out"); }, labTimeouts));
        QVERIFY(click("approve"));
        QVERIFY(inView("evidence", "minion1 serves"));
        picture(window(), "lab-check-approval");
        QVERIFY(click("confirm"));
    }

    void theHostThatLostAServiceFails()
    {
        QVERIFY(eventually([] { return reachable("closeRun"); }, labTimeouts));
        QCOMPARE(window().page().summary().failed, QStringList("minion2"));
        window().page().reveal("minion2");
        QVERIFY(pick(window(), "goToDetails") && inView("details", "shop.service ran before, and is stopped"));
        picture(window(), "lab-health");
        QCOMPARE(installed(), QStringList({m_new, m_new, m_new, m_old, m_old}));
    }

    void aRunOfTheCommandLineComesIntoView()
    {
        QCOMPARE(on("minion2", "systemctl start shop"), QString());
        QVERIFY(click("closeRun"));
        const QString id = cli(0, {"retry", "--yes"})["run"].toString();
        QVERIFY(eventually([&] { return window().page().shown().hosts().run() && run().id() == id; }));
        QVERIFY(runEndsWell("Upgrade"));
    }
};

QTEST_MAIN(HealthOnFleetTest)
#include "health_on_fleet_test.moc"
