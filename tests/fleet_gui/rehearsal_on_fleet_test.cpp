#include "evening.h"

using namespace saltlift;
using namespace saltlift::hands;

// From a rehearsal that finds a lost module to a host that applies its highstate on the new major version.
class RehearsalOnFleetTest : public Evening
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(bringUp({"master"}, {"--minions", "0"}));
        m_new = lab({"versions"})->section('\n', -1);
        QVERIFY(putFile(path("ssh_config"), contentOf(m_labFolder + "/ssh_config")));
        QCOMPARE(on("master", "echo \"n{{ salt['freezer.list']() | length }}: test.nop\" >/srv/salt/motd.sls;"
                              " echo 'awk: alternatives.auto' >/srv/salt/by_hand.sls; echo 'x: {{ pillar.manager "
                              "}}.installed' >/srv/salt/chosen.sls"),
                 QString());
        open("state", m_labFolder + "/roster");
        QVERIFY(eventually([this] { return column(AgentColumn) == QStringList{"Answers"}; }, labTimeouts));
    }

    void aRehearsalNamesTheCauseAndTheRemedy()
    {
        QVERIFY(pick(window(), "rehearse") && planIsReady() && type("to", m_new) && click("checkPlan"));
        QVERIFY(eventually([this] { return wordsInDialog().contains(m_new); }, labTimeouts) && click("startPlan"));
        QVERIFY(eventually(
            [] {
                return noDialog() && see<QLabel>("runTitle")->text().contains("would break") && reachable("closeRun");
            },
            labTimeouts));
        QVERIFY(see<TextTable>("rehearsalCauses")->rows().value(0).cells.value(1).contains("used by motd.sls"));
        QVERIFY(wordsIn(&window().page().inspector()).contains("saltext-freezer"));
        QVERIFY(see<QLabel>("runNote")->text().contains("checked. Not checked: chosen.sls"));
        QCOMPARE(installed(), QStringList{m_old});
        picture(window(), "rehearsal-breaks");
    }

    void theUpgradeIsHeldBack()
    {
        // The form opens on the version that was rehearsed.
        QVERIFY(click("planUpgrade"));
        QVERIFY(eventually([] { return reachable("rehearseAgain"); }, labTimeouts) && !see("startPlan")->isEnabled());
        QVERIFY(wordsInDialog().contains("is gone in " + m_new));
        QVERIFY(hit(Qt::Key_Escape) && eventually(noDialog));
    }

    void theFixIsRehearsedAndWritten()
    {
        QVERIFY(QDir().mkdir(path("fix")) && click("writeFix") && giveFile(path("fix")));
        QVERIFY(eventually([this] { return wordsIn(&window()).contains("Wrote the fix"); }, labTimeouts));
        picture(window(), "rehearsal-with-fix");
        QVERIFY(see<QLabel>("runTitle")->text().contains("with the fix", Qt::CaseInsensitive) &&
                !reachable("writeFix"));
        QVERIFY(contentOf(path("fix/profile.yaml")).contains("saltext-freezer"));
        QVERIFY(contentOf(path("fix/README.txt")).contains("chosen.sls (it computes"));
        QCOMPARE(
            contentOf(path("fix/_states/alternatives.py")).trimmed(),
            on("master", "cat /opt/saltstack/salt/lib/python3.*/site-packages/salt/states/alternatives.py").toUtf8());
    }

    void theUpgradeGoesAheadWithTheExtension()
    {
        QVERIFY(click("planUpgrade") && startSays("first"));
        QVERIFY(wordsInDialog().contains("Extensions: saltext-freezer"));
        QVERIFY(click("wavesSection") && type("soak", "0") && click("checkPlan"));
        QVERIFY(rehearseAndStart() && runEndsWell("Upgrade"));
        QCOMPARE(installed(), QStringList{m_new});
        QCOMPARE(on("master", "salt-call --retcode-passthrough state.apply >/dev/null 2>&1; echo $?"), "0");
    }
};

QTEST_MAIN(RehearsalOnFleetTest)
#include "rehearsal_on_fleet_test.moc"
