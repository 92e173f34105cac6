#include "made_hosts.h"

#include "models/plan/checks/risk_checks.h"
#include "models/plan/review/unused_options.h"

#include <QTest>

using namespace made;

class ForesightTest : public QObject
{
    Q_OBJECT

    static Facts wantingAReboot(const QString &id, const QString &version)
    {
        Facts facts = minion(id, version);
        facts.rebootRequired = true;
        return facts;
    }

    static PlanOptions rebooting()
    {
        PlanOptions options;
        options.reboot = true;
        return options;
    }

private slots:
    void aStateThatWantsAnotherVersionIsNamed_data()
    {
        QTest::addColumn<QString>("wish");
        QTest::addColumn<bool>("undoes");
        for (const char *wish : {"3006.26", "3006.2", "3006.26*", "<3006.27", "<=3006.26", ">3006.27", "latest"})
            QTest::newRow(wish) << wish << true;
        for (const char *wish : {"3006.27", "3006.*", ">=3006.26", "<3007", "<=3006.27", "=3006.27"})
            QTest::newRow(wish) << wish << false;
    }

    void aStateThatWantsAnotherVersionIsNamed()
    {
        QFETCH(QString, wish);
        QFETCH(bool, undoes);
        PreflightResults preflightResults;
        preflightResults.risks["web"].managed = {{"agent.sls", "salt-minion", wish}};
        const PlannedHost web =
            in(planFor({master("master", "3006.27"), minion("web", "3006.26")}, {}, preflightResults), "web");
        QCOMPARE(checksOf(web, Verdict::Warn).contains("undone"), undoes);
    }

    void aStateThatManagesAnEditedPinIsNamed()
    {
        PlannedHost web;
        web.pins << PinEdit{"/etc/apt/preferences.d/salt"};
        QCOMPARE(textsOf(statesThatUndo(
                     web, {{"a.sls", "/etc/apt/preferences.d"}, {"b.sls", "/etc/apt/preferences.d/sal"}})),
                 QStringList("a.sls manages /etc/apt/preferences.d, which the plan edits."));
    }

    void aVersionThatTheHostWentBackFromIsNamed()
    {
        Facts web = minion("web", "3006.26");
        web.guard = GuardRecord{};
        web.guard->state = GuardState::Reverted;
        for (const char *tried : {"3006.27", "3008.1"}) {
            web.guard->to = Version(tried);
            const PlannedHost planned = in(planFor({master("master", "3006.27"), web}), "web");
            QCOMPARE(checksOf(planned, Verdict::Warn).contains("went-back"), planned.to == web.guard->to);
        }
    }

    void aHostThatIsCurrentRebootsIfItAsksTo()
    {
        const Plan plan =
            planFor({master("master", "3006.27"), wantingAReboot("a", "3006.27"), minion("b", "3006.27")}, rebooting());
        QCOMPARE(plan.jobs(), 1);
        QVERIFY(willReboot(in(plan, "a")));
        QCOMPARE(unusedOptions(plan), QStringList());
        QCOMPARE(unusedOptions(planFor({master("master", "3006.27"), minion("b", "3006.27")}, rebooting())),
                 QStringList("--reboot has no effect: no host that may be changed asks for a reboot."));
    }

    void whatWouldNotComeBackIsNamedOnlyWhereARebootMayCome()
    {
        PreflightResults preflightResults;
        preflightResults.risks["a"].notAtBoot << "cart.service";
        const QList<Facts> facts{master("master", "3006.27"), wantingAReboot("a", "3006.26")};
        QVERIFY(
            checksOf(in(planFor(facts, rebooting(), preflightResults), "a"), Verdict::Warn).contains("not-at-boot"));
        QVERIFY(!checksOf(in(planFor(facts, {}, preflightResults), "a"), Verdict::Warn).contains("not-at-boot"));
        preflightResults.risks["a"].notAtBoot << "ssh.service";
        QCOMPARE(checksOf(in(planFor(facts, rebooting(), preflightResults), "a"), Verdict::Block),
                 QStringList("not-at-boot"));
    }
};

QTEST_GUILESS_MAIN(ForesightTest)
#include "foresight_test.moc"
