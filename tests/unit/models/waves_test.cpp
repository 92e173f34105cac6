#include "made_hosts.h"

#include "models/change/follow_ups.h"
#include "models/plan/review/option_names.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

class WavesTest : public QObject
{
    Q_OBJECT

    /// A current master, and a minion for each letter.
    static QList<Facts> lettered(const QString &pendingCalls)
    {
        QList<Facts> facts{master("master", "3006.27")};
        for (const QChar name : pendingCalls)
            facts << minion(name, "3006.26");
        return facts;
    }

private slots:
    void byDefaultOneGoesFirstThenOneOfEachKindThenGrowingWaves()
    {
        QCOMPARE(wavesOf(planFor(lettered("abcdef"))), "a! | b c | d e f");
        QList<Facts> mixed = lettered("abcdefg");
        mixed[3] = minion("c", "3006.11");
        mixed[4].osRelease = mixed[5].osRelease = "13";
        mixed[6].osId = "ubuntu";
        const Plan plan = planFor(mixed);
        QCOMPARE(wavesOf(plan), "a! | c d f! | b e g");
        QCOMPARE(plan.soakBefore(1), Seconds(60));
    }

    void aLoneCanaryOrMasterSoaksToo()
    {
        QCOMPARE(planFor(lettered("a")).soakBefore(1), Seconds(60));
        const Plan masters = planFor({master("m1", "3006.26"), master("m2", "3006.26")}, {.soak = Seconds(900)});
        QCOMPARE(std::pair(masters.soakBefore(1), masters.soakBefore(2)), std::pair(Seconds(60), Seconds(60)));
        QVERIFY(!masters.waves.last().gated);
    }

    void wavesAreDealtAsAsked()
    {
        const QList<Facts> facts = lettered("abcdefghij");
        QCOMPARE(wavesOf(planFor(facts, {.waves = *Amount::parseList("1,10%,50%")})), "a! | b | c d e f g | h i j");
        QCOMPARE(wavesOf(planFor(facts, {.waves = *Amount::parseList("100%")})), "a b c d e f g h i j");
        QCOMPARE(wavesOf(planFor(facts, {.canaries = {"j"}, .moves = {{"a", 9}}, .leftOut = {"b"}})),
                 "j! | c | d e f g h i | a");
        QCOMPARE(wavesOf(planFor(lettered("abc"), {.moves = {{"a", 3}}})), "b! | c | a");
    }

    void aWaveKeepsItsNumberWhenAnEarlierOneEmpties()
    {
        const Plan plan = planFor(lettered("abc"), {.waves = *Amount::parseList("1,1"), .moves = {{"a", 3}}});
        QCOMPARE(plan.waves.size(), 2);
        QCOMPARE(std::pair(plan.waves.first().number, plan.waves.last().number), std::pair(1, 3));
    }

    void aStoppedOrBrokenAgentIsNotTheCanary()
    {
        QList<Facts> facts = lettered("abc");
        facts[1] = with(facts.at(1), Role::Minion, Activity::Stopped);
        facts[2] = with(facts.at(2), Role::Minion, Activity::Failed);
        QCOMPARE(wavesOf(planFor(facts)), "c! | a b");
        QCOMPARE(wavesOf(planFor(facts, {.waves = *Amount::parseList("1")})), "c! | a b");
        const Plan named = planFor(facts, {.canaries = {"a"}});
        QCOMPARE(wavesOf(named), "c! | a b");
        QVERIFY(checksOf(in(named, "a"), Verdict::Warn).contains("canary"));
    }

    void anyFleetIsDealtWholeWithCanariesAhead()
    {
        for (quint32 seed = 1; seed <= 150; ++seed) {
            QRandomGenerator random(seed);
            QList<Facts> facts{master("master", "3006.27")};
            for (int number = random.bounded(1, 60); number > 0; --number) {
                facts << minion(QString::number(number), random.bounded(5) ? "3006.26" : "3006.11");
                facts.last().osRelease = QString::number(random.bounded(11, 14));
            }
            const Plan plan = planFor(facts);
            QSet<QString> tried;
            qsizetype dealt = 0;
            QVERIFY2(plan.waves.first().hosts.size() == 1 && plan.waves.first().canary,
                     qPrintable(QString::number(seed)));
            for (const Wave &wave : plan.waves) {
                for (const QString &name : wave.hosts) {
                    const QString kind = in(plan, name).canaryFor;
                    QVERIFY2(wave.canary != tried.contains(kind), qPrintable(QString::number(seed)));
                    tried << kind;
                }
                QVERIFY2(wave.canary || wave.hosts.size() < 4 * dealt, qPrintable(QString::number(seed)));
                dealt += wave.hosts.size();
            }
            QCOMPARE(dealt, facts.size() - 1);
        }
    }

    void withRebootsHalfOfAGroupMayBeDown()
    {
        QList<Facts> facts = lettered("abcdef");
        facts[1].rebootRequired = true;
        Fleet fleet = askedFleetOf(
            facts, {{"a", {"db"}}, {"b", {"db"}}, {"c", {"web"}}, {"d", {"web"}}, {"e", {"web"}}, {"f", {"web"}}});
        const auto planWith = [&](const PlanOptions &options) {
            return makePlan(fleet, requestFor(fleet, options), {});
        };
        QCOMPARE(planWith({}).limitOf("db"), 0);
        const Plan plan = planWith({.atOncePerGroup = 5, .reboot = true});
        QCOMPARE(std::pair(plan.limitOf("db"), plan.limitOf("web")), std::pair(1, 2));

        fleet.recordScan("b", {.time = noon(), .error = AccessError{}});
        QCOMPARE(checksOf(in(planWith({.reboot = true}), "a"), Verdict::Block), QStringList{"group"});
    }

    void aMastersNodeGroupsLimitRebootsAndTheRestGoOneAtATime()
    {
        Fleet fleet = askedFleetOf(lettered("abcdef"));
        for (const char *name : {"a", "b", "c", "d"})
            fleet.setNodeGroups(name, {"web"});
        const Plan plan = makePlan(fleet, requestFor(fleet, {.reboot = true}), {});
        QCOMPARE(std::pair(plan.limitOf("web"), plan.limitOf({})), std::pair(2, 1));
    }

    void aNameThatMatchesNothingIsRefused()
    {
        const Fleet fleet = askedFleetOf(lettered("ab"), {{"a", {"web"}}});
        const auto refusal = [&](const PlanOptions &options, const PlanOptions &inherited = {}) {
            return checkNames({.names = {"master", "a"}, .options = options}, fleet, inherited)
                .value_or(Error())
                .message;
        };
        QCOMPARE(refusal({.canaries = {"a"}, .leftOut = {"b"}, .limitedGroups = {"web"}}), "");
        QVERIFY(refusal({.canaries = {"x"}}).contains("no host"));
        QVERIFY(refusal({.moves = {{"x", 2}}}).contains("no host"));
        QVERIFY(refusal({.canaries = {"b"}}).contains("not among"));
        QVERIFY(refusal({.limitedGroups = {"db"}}).contains("no group"));
        QCOMPARE(refusal({.canaries = {"b"}, .limitedGroups = {"db"}}, {.canaries = {"b"}, .limitedGroups = {"db"}}),
                 "");
    }

    void aRetryNeedsTimeInItsWindow()
    {
        const auto refusal = [](int seconds) {
            return idOf(checkTimeIsLeft(planFor(lettered("a"), {.end = noon().addSecs(seconds)})).value_or(Error()).id);
        };
        QCOMPARE(refusal(-60), "window-ended");
        QCOMPARE(refusal(119), "window-ended");
        QCOMPARE(refusal(120), "");
    }
};

QTEST_GUILESS_MAIN(WavesTest)
#include "waves_test.moc"
