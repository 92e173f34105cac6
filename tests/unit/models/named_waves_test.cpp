#include "made_hosts.h"

#include "models/plan/inputs/plan_inputs.h"
#include "models/plan/waves/named_waves.h"
#include "models/run/labels.h"
#include "models/run/schedule/wave_gate.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

class NamedWavesTest : public QObject
{
    Q_OBJECT

    static QList<Facts> estate()
    {
        QList<Facts> facts{master("master", "3006.27")};
        for (const char *name : {"db1", "db2", "dev1", "dev2", "mail", "prod1", "prod-db"})
            facts << minion(name, "3006.26");
        return facts;
    }

private slots:
    void aHostGoesInTheLastWaveThatMatches()
    {
        const Plan plan =
            planFor(estate(), {.namedWaves = {{"dev", "dev*"}, {"production", "prod*"}, {"databases", "*db*"}}});
        QCOMPARE(wavesOf(plan), "dev1! | dev2 | prod1 | db1 db2 prod-db | mail");
        QCOMPARE(waveLabel(plan, 0), "Wave 1: dev (canaries)");
        QCOMPARE(wavesOf(planFor(estate(), {.namedWaves = {{"dev", "dev*"}, {"rest", "*"}, {"databases", "*db*"}}})),
                 "dev1! | dev2 | mail prod1 | db1 db2 prod-db");
    }

    void aNewKindGetsItsCanaryInItsOwnWave()
    {
        QList<Facts> facts = estate();
        facts[1].osRelease = facts[2].osRelease = "13";
        QCOMPARE(wavesOf(planFor(facts, {.namedWaves = {{"rest", "*"}, {"databases", "db*"}}})),
                 "dev1! | dev2 mail prod1 prod-db | db1! | db2");
    }

    void noHostOfALaterWaveStandsInForACanary()
    {
        const Plan plan = planFor(estate(), {.namedWaves = {{"mail", "mail"}, {"rest", "*"}}});
        const RunState state(
            Run{"run", plan, {events::LeftOut{.host = "mail"}, Event(events::WaveClosed{.wave = 0}, noon())}});
        QVERIFY(replaceCanaries(state, [](int) { return true; }).isEmpty());
        QVERIFY(servesAsCanary(state, 1));
    }

    void aWaveThatMatchesNothingIsRefused()
    {
        QVERIFY(checkNamedWaves({{"databases", "bd*"}}, fleetOf(estate()))->message.contains("bd*"));
        QVERIFY(validate({.namedWaves = {{"a", "E@("}}}) && validate({.namedWaves = {{"a", "x"}, {"a", "y"}}}));
    }

    void everyMinionGoesOnceAndInTheOrderOfTheNames()
    {
        QRandomGenerator random(14);
        const QStringList targets{"db*", "dev*", "*", "prod*", "*1", "not db*", "mail"};
        for (int round = 0; round < 200; ++round) {
            PlanOptions options;
            for (int wave = random.bounded(1, 5); wave > 0; --wave)
                options.namedWaves << NamedWave{QString::number(wave), targets.at(random.bounded(targets.size()))};
            const Plan plan = planFor(estate(), options);
            QList<qsizetype> order;
            for (const Wave &wave : plan.waves) {
                for (const QString &name : wave.hosts)
                    order << WaveMatcher(options.namedWaves, fleetOf(estate())).waveOf(name);
            }
            QVERIFY(order.size() == 7 && std::ranges::is_sorted(order) && plan.waves.first().canary);
        }
    }

    void otherOptionsNeedTheHostsOnlyForAnotherInstall()
    {
        PlanInputs inputs;
        inputs.fleet = askedFleetOf(estate());
        inputs.request = requestFor(inputs.fleet, {.leftOut = {"mail"}});
        const Plan draft = makePlan(inputs.fleet, inputs.request, {});
        inputs.noteAsked(preflightCallsFor(draft, inputs.fleet));
        const auto again = [&](const PlanOptions &options) {
            return inputs.planAgain(requestFor(inputs.fleet, options));
        };
        QCOMPARE(again({.ticket = "CHG-1", .leftOut = {"mail", "db1"}, .atOnce = 2})->count(Intent::Change), 5);
        QVERIFY(!again({}));
        QVERIFY(!again({.target = "3007.1", .leftOut = {"mail"}}));
    }
};

QTEST_GUILESS_MAIN(NamedWavesTest)
#include "named_waves_test.moc"
