#include "evening.h"

#include <QDateTimeEdit>

using namespace saltlift;
using namespace saltlift::hands;

// An evening with no options, and a release whose minion dies half a minute after its start.
class BadReleaseOnFleetTest : public Evening
{
    Q_OBJECT

    static bool says(const QString &label, const QString &words)
    {
        return eventually([&] { return reachable(label) && see<QLabel>(label)->text().contains(words); }, labTimeouts);
    }

    static bool dialogSays(const QString &words)
    {
        return eventually([&] { return wordsInDialog().contains(words); }, labTimeouts);
    }

private slots:
    void initTestCase()
    {
        QVERIFY(bringUp({"master", "minion1", "minion2"}, {"--minions", "2", "--master-version", "3006.30"}));
        QVERIFY(putFile(path("ssh_config"), contentOf(m_labFolder + "/ssh_config")));
        QVERIFY(lab({"break", "minion1", "release-dies-later"}));
        open("state", m_labFolder + "/roster");
        QVERIFY(eventually([this] { return column(AgentColumn) == QStringList(3, "Answers"); }, labTimeouts));
    }

    void aCanaryOrAGroupThatMatchesNothingIsRefused()
    {
        QVERIFY(click("planUpgrade") && planIsReady() && click("wavesSection") && type("canary", "minoin1"));
        QVERIFY(click("checkPlan") && dialogSays("There is no host \"minoin1\"."));
        picture(window(), "lab-no-such-canary");
        QVERIFY(type("canary", "") && type("limit-group", "web") && click("checkPlan") && dialogSays("no group"));
        QVERIFY(!see("startPlan")->isEnabled() && click("cancel"));
    }

    void theCanaryDiesInItsSoakGoesBackAndStopsTheRun()
    {
        QVERIFY(click("planUpgrade") && planIsReady());
        picture(window(), "lab-default-plan");
        QVERIFY(click("startPlan"));
        QVERIFY(eventually([this] { return column(StatusColumn).at(1).startsWith("Upgraded"); }, labTimeouts));
        QVERIFY(eventually([] { return wordsIn(see("runPanel")).contains("Soaking, "); }));
        picture(window(), "lab-soaking");
        QVERIFY(says("runTitle", "Finished") && says("runNote", "a canary failed"));
        QVERIFY(column(StatusColumn).at(1).startsWith("Went back"));
        window().page().reveal("minion1");
        picture(window(), "lab-canary-died");
        QCOMPARE(answers(), QStringList({m_new, m_old, m_old}));
        QCOMPARE(installed(), QStringList({m_new, m_old, m_old}));
    }

    void aRetryStartsWithItAndGoesNoFurther()
    {
        QVERIFY(pick(window(), "retry") && planIsReady());
        QCOMPARE(see<TextTable>("plannedHosts")->rows().first().cells.first(2),
                 QStringList({"Wave 1 (canaries)", "minion1"}));
        picture(window(), "lab-retry");
        QVERIFY(click("windowSection") && click("end"));
        auto *end = see<QDateTimeEdit>("endTime");
        end->setDateTime(end->dateTime().addDays(-1));
        QVERIFY(click("windowSection") && click("checkPlan") && dialogSays("Give it a new end") &&
                reachable("endTime"));
        picture(window(), "lab-window-ended");
        QVERIFY(click("end") && click("checkPlan") && planIsReady() && click("startPlan"));
        QVERIFY(eventually([] { return see<TextTable>("waves")->rows().last().cells.first().startsWith("Retry"); },
                           labTimeouts) &&
                says("runTitle", "Finished"));
        QVERIFY(says("runNote", "a canary failed"));
        QCOMPARE(installed(), QStringList({m_new, m_old, m_old}));
    }

    void onceItIsSoundTheSamePlanUpgradesTheRest()
    {
        QCOMPARE(on("minion1", "rm -r /etc/lab/bad-release"), QString());
        QVERIFY(lab({"break", "minion2", "release-dies-on-cue"}));
        QVERIFY(click("closeRun") && click("planUpgrade") && planIsReady() && click("startPlan"));
        QVERIFY(runEndsWell("Upgrade"));
        picture(window(), "lab-sound-again");
        QCOMPARE(answers(), QStringList(3, m_new));
    }

    void theWindowLearnsByItselfThatAHostWentBackAfterTheRun()
    {
        QVERIFY(wordsIn(see("runPanel")).contains("Guards still watch"));
        QCOMPARE(on("minion2", "touch /run/lab-cue"), QString());
        QVERIFY(eventually([this] { return column(StatusColumn).at(2).startsWith("Went back"); }, labTimeouts));
        QVERIFY(eventually([this] { return run().failures() == 1; }, labTimeouts));
        window().page().reveal("minion2");
        picture(window(), "lab-went-back-later");
        QVERIFY(!see<QLabel>("runTitle")->text().endsWith("successfully"));
        QCOMPARE(installed(), QStringList({m_new, m_new, m_old}));
    }
};

QTEST_MAIN(BadReleaseOnFleetTest)
#include "bad_release_on_fleet_test.moc"
