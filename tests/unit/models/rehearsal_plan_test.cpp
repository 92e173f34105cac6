#include "made_hosts.h"
#include "models/json/plan_json.h"
#include "models/plan/steps/install_steps.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/rehearsal/coverage.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/schedule/scheduler.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

namespace {

const StateCause &lostMysql()
{
    static const StateCause cause{Effect::Breaks, "state-missing", "mysql_user.present", "db/users.sls"};
    return cause;
}

QList<Facts> estateOf(int minions, const QString &version = "3006.27")
{
    QList<Facts> all{master("master", version)};
    for (int number = 1; number <= minions; ++number)
        all << minion("web" + QString::number(number), version);
    return all;
}

// As if every host that the plan wants rehearsed had been, with these causes.
PreflightResults afterRehearsal(PreflightResults preflightResults, const Plan &upgrade,
                                const QHash<QString, QList<StateCause>> &causes)
{
    for (const PlannedHost &planned : rehearsalOf(upgrade).hosts) {
        if (planned.intent == Intent::Change)
            preflightResults.rehearsals.insert(planned.host.name,
                                               {true, causes.value(planned.host.name), rehearsalBasis(planned)});
    }
    return preflightResults;
}

} // namespace

class RehearsalPlanTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsRehearsed_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<Rehearse>("choice");
        QTest::addColumn<bool>("rehearsed");
        QTest::newRow("a major version") << "3006.27"
                                         << "3008.1" << Rehearse::Auto << true;
        QTest::newRow("a new Python") << "3006.26"
                                      << "3006.27" << Rehearse::Auto << true;
        QTest::newRow("a point release") << "3006.11"
                                         << "3006.26" << Rehearse::Auto << false;
        QTest::newRow("on request") << "3006.11"
                                    << "3006.26" << Rehearse::All << true;
        QTest::newRow("declined") << "3006.27"
                                  << "3008.1" << Rehearse::None << false;
    }

    void whatIsRehearsed()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(Rehearse, choice);
        QFETCH(bool, rehearsed);
        const Plan plan = planFor(estateOf(1, from), {.target = to, .rehearse = choice});
        QCOMPARE(hostsNotRehearsed(plan), rehearsed ? 2 : 0);
        QCOMPARE(does<steps::Rehearse>(in(plan, "web1")), rehearsed);
        QCOMPARE(does<steps::RecordStates>(in(plan, "web1")), !rehearsed);
        QVERIFY(in(plan, "web1").provesStates);
    }

    void whatIsHeldBack_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<StateCause>("cause");
        QTest::addColumn<int>("heldBack");
        QTest::newRow("breaks") << "web1" << lostMysql() << 1;
        QTest::newRow("not made") << "web1" << StateCause{Effect::Unknown, "no-master"} << 1;
        QTest::newRow("broken before") << "web1" << StateCause{Effect::Before, "render-failed", "a.sls"} << 0;
        QTest::newRow("differs") << "web1" << StateCause{Effect::Differs, "states-differ", "a.sls"} << 0;
        QTest::newRow("a master's plugin") << "master" << StateCause{Effect::Breaks, "plugin-missing", "csv"} << 3;
        QTest::newRow("a master's pillar") << "master" << StateCause{Effect::Differs, "pillar-differs", "db"} << 3;
    }

    void whatIsHeldBack()
    {
        QFETCH(QString, host);
        QFETCH(StateCause, cause);
        QFETCH(int, heldBack);
        PlanOptions options{.target = "3008.1"};
        const PreflightResults preflightResults = afterRehearsal({}, planFor(estateOf(2), options), {{host, {cause}}});
        const Plan plan = planFor(estateOf(2), options, preflightResults);
        QCOMPARE(plan.count(Intent::HeldBack), heldBack);
        QCOMPARE(hostsNotRehearsed(plan), 0);
        QCOMPARE(hostsToRehearse(plan), std::min(heldBack, 1));
        QCOMPARE(*planFromJson(planToJson(plan), "plan"), plan);
        options.overrideReason = "known";
        QCOMPARE(planFor(estateOf(2), options, preflightResults).count(Intent::HeldBack), 0);
    }

    void aResultIsOnlyAboutWhatWasRehearsed()
    {
        const PreflightResults preflightResults = afterRehearsal({}, planFor(estateOf(1), {.target = "3008.1"}), {});
        QCOMPARE(hostsNotRehearsed(planFor(estateOf(1), {.target = "3008.1"}, preflightResults)), 0);
        QCOMPARE(hostsNotRehearsed(planFor(estateOf(1), {.target = "3007.1"}, preflightResults)), 2);
        const Plan plan = planFor(estateOf(1), {.target = "3008.1", .extensions = {"mysql"}}, preflightResults);
        QCOMPARE(hostsNotRehearsed(plan), 2);
        QVERIFY(in(plan, "web1").steps.contains(steps::FetchModules{true, {"saltext-mysql"}}));
    }

    void aTestRunThatFailedIsMadeAgain()
    {
        PreflightResults preflightResults;
        preflightResults.rehearsals.insert("web1",
                                           {true, {{Effect::Breaks, "test-failed", "file.serialize", "a.sls"}}});
        const Plan plan = rehearsalOf(planFor(estateOf(2), {.target = "3008.1"}, preflightResults));
        QCOMPARE(in(plan, "web1").steps.last().as<steps::Rehearse>()->deep, true);
        QCOMPARE(in(plan, "web2").steps.last().as<steps::Rehearse>()->deep, false);
    }

    void aFewOfEachKindStandInForTheRest()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            const int kinds = random.bounded(1, 9);
            const QList<Facts> estate = estateOf(random.bounded(51, 90));
            PreflightResults preflightResults;
            QHash<QString, QList<StateCause>> truth;
            for (const Facts &facts : estate.mid(1)) {
                const int kind = random.bounded(kinds);
                preflightResults.simulations[facts.hostName].states = QString::number(kind);
                if (kind % 2 == 1)
                    truth.insert(facts.hostName, {lostMysql()});
            }
            const Plan first = planFor(estate, {.target = "3008.1"}, preflightResults);
            QVERIFY(hostsNotRehearsed(first) <= 1 + 3 * kinds);
            const Plan second = planFor(estate, {.target = "3008.1"}, afterRehearsal(preflightResults, first, truth));
            QCOMPARE(hostsNotRehearsed(second), 0);
            for (const PlannedHost &planned : second.hosts) {
                QCOMPARE(planned.intent == Intent::HeldBack, truth.contains(planned.host.name));
                QVERIFY(does<steps::Rehearse>(planned));
            }
        }
    }

    void aHostWhoseStatesAreNotKnownHasNoStandIn()
    {
        QCOMPARE(hostsNotRehearsed(planFor(estateOf(60), {.target = "3008.1"})), 61);
    }

    void aMasterGetsOnlySoManyCompilesAtOnce()
    {
        const Plan plan = rehearsalOf(planFor(estateOf(9), {.target = "3008.1", .compileAtOnce = 4}));
        const RunState state(Run{"run", plan, {Event(events::WaveOpened{.wave = 0}, noon())}});
        QCOMPARE(nextActions(state, noon()).start.size(), 4);
        QCOMPARE(nextActions(state, noon(), {{"master", 3}}).start.size(), 1);
    }

    void theFifthProof_data()
    {
        QTest::addColumn<Rehearsal>("compared");
        QTest::addColumn<ProofState>("state");
        QTest::addColumn<bool>("excused");
        const auto with = [](Effect effect, const char *id) { return Rehearsal{true, {{effect, id}}}; };
        QTest::newRow("all is well") << Rehearsal{true} << ProofState::Passed << false;
        QTest::newRow("no result") << Rehearsal() << ProofState::Missing << false;
        QTest::newRow("broken before") << with(Effect::Before, "render-failed") << ProofState::Passed << false;
        QTest::newRow("broken now") << with(Effect::Breaks, "render-failed") << ProofState::Failed << false;
        QTest::newRow("overridden") << with(Effect::Foreseen, "render-failed") << ProofState::Missing << true;
        QTest::newRow("no master") << with(Effect::Unknown, "no-master") << ProofState::Missing << false;
        QTest::newRow("a template writes") << with(Effect::Unknown, "sandboxed") << ProofState::Missing << true;
    }

    void theFifthProof()
    {
        QFETCH(Rehearsal, compared);
        const Proof proof = proveStates(compared, Version("3008.1"));
        QTEST(proof.state, "state");
        QTEST(proof.excused, "excused");
    }

    void oneCauseIsOneSentence()
    {
        RehearsalTally tally;
        for (const char *host : {"db1", "db2"})
            tally.add(host, {true, {lostMysql(), {Effect::Breaks, "state-missing", "mysql_user.absent", "db/old.sls"}}},
                      Version("3008.1"));
        QCOMPARE(tally.causes().size(), 1);
        QCOMPARE(tally.causes().first().sentence(),
                 "mysql_user (state module) is gone in 3008.1: used by db/users.sls, db/old.sls, on 2 host(s)");
        QVERIFY(remedyFor(lostMysql()).text().contains("--install-extension saltext-mysql"));
        QVERIFY(remedyFor({Effect::Breaks, "state-missing", "alternatives.set"}).text().contains("_states/"));
    }

    void aCauseOutsideTheHighstateSaysWhereItIs()
    {
        QVERIFY(describe({.effect = Effect::Breaks,
                          .id = "pillar-masked",
                          .what = "pillar.get",
                          .where = "pillar",
                          .runBy = "mine_functions"},
                         Version("3008.1"))
                    .text()
                    .endsWith("in pillar (run by mine_functions)."));
        QVERIFY(remedyFor({.effect = Effect::Before,
                           .id = "render-failed",
                           .where = "prod:jobs/night/init.sls",
                           .runBy = "pillar"})
                    .text()
                    .endsWith("salt-call state.apply jobs.night saltenv=prod test=True"));
    }

    void whatWasNotCheckedIsCountedOnce()
    {
        const Rehearsal onMaster{
            .files = 215,
            .checked = 212,
            .notChecked = {{"a.sls", "computed-name"}, {"b.sls", "computed-name"}, {"c.sls", "renderer"}},
            .estate = "one"};
        Coverage coverage = coverageOf(onMaster);
        coverage.add(onMaster);
        QCOMPARE(std::pair(coverage.checked(), coverage.files()), std::pair(212, 215));

        // A host that has rendered a file knows the names that it computes, unless it was refused something.
        coverage.add(
            {.files = 9, .checked = 8, .notChecked = {{"b.sls", "sandboxed"}}, .rendered = {"a.sls", "b.sls"}});
        coverage.add(onMaster);
        QCOMPARE(coverage.sentence().text(),
                 "213 of 215 file(s) checked. Not checked: b.sls (the sandbox refused it something), "
                 "c.sls (Saltlift cannot read what its renderer takes).");

        // Another estate, with more unchecked files than a host lists.
        coverage.add({.files = 2000, .checked = 500, .estate = "other"});
        QCOMPARE(std::pair(coverage.checked(), coverage.files()), std::pair(713, 2215));
    }

    void withoutAMasterOnlyTheHostsFilesCount()
    {
        QCOMPARE(coverageOf({.files = 4, .checked = 4}).sentence().text(), "4 of the host's 4 file(s) checked.");
        QCOMPARE(coverageOf({.compared = true}).sentence().text(), QString());
    }
};

QTEST_GUILESS_MAIN(RehearsalPlanTest)
#include "rehearsal_plan_test.moc"
