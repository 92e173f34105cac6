#include "app/store/store.h"
#include "models/json/plan_json.h"
#include "models/run/run_state.h"
#include "sample_runs.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;
using namespace saltlift::samples;

class StoreTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Store> m_store;

    std::unique_ptr<Store> another() { return std::move(*Store::open(m_folder->path())); }

private slots:
    void init()
    {
        m_store.reset();
        m_folder.emplace();
        m_store = another();
    }

    void aChangeIsADraftUntilARunChangesItsHosts()
    {
        const Change change{
            "c1", "/etc/salt/roster", "ana@desk", at(100), RunKind::Upgrade, {"web1", "web2"}, {.target = "3008.1"}};
        const auto draftId = [this](const QString &fleet, int since) {
            return m_store->draft(fleet, at(since))->value_or(Change()).id;
        };
        const auto addRun = [&](const QString &id, RunKind kind) {
            Run run = finishedRun(id, upgradePlan(2), {});
            run.plan.kind = kind;
            run.change = change.id;
            return !m_store->createRun(run);
        };
        QVERIFY(!m_store->saveChange(change));
        const Change stored = **another()->draft(change.fleet, at(0));
        QCOMPARE(std::tie(stored.hosts, stored.options), std::tie(change.hosts, change.options));
        QCOMPARE(draftId("/another/roster", 0), "");
        QCOMPARE(draftId(change.fleet, 101), "");

        QVERIFY(!m_store->saveChange({"r1", change.fleet, "ana@desk", at(200), RunKind::Repair}));
        QVERIFY(addRun("1", RunKind::Rehearsal));
        QCOMPARE(draftId(change.fleet, 0), "c1");
        QVERIFY(addRun("2", RunKind::Upgrade));
        QCOMPARE(draftId(change.fleet, 0), "");
        QCOMPARE(changesOf(*m_store->runs()).size(), 1);
    }

    void aFailureStaysOpenUntilAnUpgradeOrARollBackProvesTheHost()
    {
        const auto open = [this] {
            QStringList names;
            const OpenFailures failures = *m_store->openFailures();
            for (const auto &[name, failure] : failures.asKeyValueRange())
                names << name + ' ' + failure.run + (failure.blocks ? "!" : "");
            names.sort();
            return names.join(", ");
        };
        const auto add = [this](const QString &id, RunKind kind, const QMap<QString, Outcome> &outcomes) {
            Plan plan = upgradePlan(2);
            plan.kind = kind;
            return !m_store->createRun(finishedRun(id, plan, outcomes));
        };
        QVERIFY(add("1", RunKind::Upgrade, {{"web2", Outcome::Unknown}}));
        QCOMPARE(open(), "web2 1");
        QVERIFY(add("2", RunKind::Upgrade, {{"web1", Outcome::Failed}, {"web2", Outcome::Skipped}}));
        QVERIFY(add("3", RunKind::Repair, {}));
        QCOMPARE(open(), "web1 2!, web2 1");
        QVERIFY(add("4", RunKind::Rollback, {{"web2", Outcome::Skipped}}));
        QCOMPARE(open(), "web2 1");

        Run killed = finishedRun("5", upgradePlan(2));
        killed.events.resize(3);
        killed.events << events::JobPrepared{.host = "master", .job = "job"};
        QVERIFY(!m_store->createRun(killed));
        QCOMPARE(open(), "master 5!, web2 1");
    }

    void runComesBackAsItWasStored()
    {
        QCOMPARE(m_store->run({}).error().id, ErrorId::NoSuchRun);
        const Run first = finishedRun("z'; DROP TABLE runs; --", upgradePlan(3), {{"web2", Outcome::Failed}});
        QVERIFY(!m_store->createRun(first));
        QVERIFY(!m_store->createRun(finishedRun("a", upgradePlan(2))));

        const auto reader = another();
        Plan stored = first.plan;
        stored.fileDigest = digest(first.plan);
        QCOMPARE(reader->run(first.id)->plan, stored);
        QCOMPARE(reader->run(first.id)->events, first.events);
        QCOMPARE(*reader->eventsFrom(first.id, 5), first.events.mid(5));
        QCOMPARE(reader->run({})->id, "a");
        QCOMPARE(reader->run("b").error().id, ErrorId::NoSuchRun);
        QCOMPARE(reader->append("b", {Event()}, Store::Durability::Kill)->id, ErrorId::NoSuchRun);
        QCOMPARE(reader->createRun(first)->id, ErrorId::RunExists);
    }

    void planThatCouldNotBeResumedIsRefused()
    {
        Plan plan = upgradePlan(2);
        plan.waves.removeLast();
        QCOMPARE(m_store->createRun({.id = "r", .plan = plan})->id, ErrorId::BadPlan);
        QVERIFY(m_store->runs()->isEmpty());
    }

    void listsAgreeWithTheFoldWhoeverAppends()
    {
        const auto second = another();
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QRandomGenerator random(seed);
            const Run run{QString::number(seed), upgradePlan(4), {Event(events::Started{}, at(0))}};
            QVERIFY(!m_store->createRun(run));
            RunState state(run);
            for (int step = 1; step <= 60; ++step) {
                const QString host = run.plan.hosts.at(random.bounded(7)).host.name;
                const std::array<events::Any, 4> others{events::PhaseChanged{host, Phase::Checking},
                                                        events::LeftOut{host}, events::Resumed{}, events::Finished{}};
                const Event event = random.bounded(2) ? settled(host, static_cast<Outcome>(random.bounded(8)), step)
                                                      : Event(others.at(random.bounded(4)), at(step));
                QVERIFY(!(random.bounded(2) ? m_store : second)->append(run.id, {event}, Store::Durability::Kill));
                state.apply(event);

                const RunSummary summary = m_store->runs()->first();
                QCOMPARE(summary.finished, state.finished());
                QCOMPARE(summary.failed, state.failures());
                QCOMPARE(summary.skipped, state.count(Outcome::Skipped));
                QCOMPARE(summary.succeeded, std::ranges::count_if(state.hosts(), [](const HostRun &each) {
                             return each.result && isSuccess(each.result->outcome);
                         }));
                for (int i = 0; i < state.hosts().size(); ++i) {
                    const HostHistoryEntry latest = m_store->history(run.plan.hosts.at(i).host.name)->value(0);
                    QCOMPARE(latest.run == run.id ? std::optional(latest.result) : std::nullopt,
                             state.hosts().at(i).result);
                }
            }
        }
    }

    void historyIsNewestFirstAndHasHostsThatDidNotChange()
    {
        QVERIFY(!m_store->createRun(finishedRun("one", upgradePlan(2), {{"web2", Outcome::Failed}})));
        QVERIFY(!m_store->createRun(finishedRun("two", upgradePlan(2), {}, 1000)));
        const auto history = *m_store->history("web2");
        QCOMPARE(history.size(), 2);
        QCOMPARE(history.at(0).result.outcome, Outcome::Upgraded);
        QCOMPARE(history.at(1).result.outcome, Outcome::Failed);
        QCOMPARE(history.at(1).time, at(210));
        QCOMPARE(history.at(1).from, Version("3006.9"));
        QCOMPARE(m_store->history("db1")->first().result.outcome, Outcome::Current);
        QCOMPARE(m_store->history("db1")->first().time, at(1000));
    }

    void durationsAreOfHostsThatWereWatchedToSuccess()
    {
        Run run = finishedRun("r", upgradePlan(4), {{"web2", Outcome::Failed}, {"web3", Outcome::Unknown}});
        run.events << Event(events::Resumed{}, at(9000)) << settled("web3", Outcome::Upgraded, 9010)
                   << settled("web4", Outcome::Failed, 9020);
        QVERIFY(!m_store->createRun(run));
        QCOMPARE(m_store->durations(RunKind::Upgrade, Stage::Minions), QList{Seconds(40)});
        QCOMPARE(m_store->durations(RunKind::Upgrade, Stage::Masters), QList{Seconds(40)});
        QVERIFY(m_store->durations(RunKind::Repair, Stage::Minions).isEmpty());
    }

    void logKeepsItsTextAndEachJobsOffset()
    {
        QVERIFY(!m_store->createRun(finishedRun("r", upgradePlan(2))));
        QVERIFY(!m_store->appendLog("r", "web1", "j1", 10, "one \x1b[31mred\n"));
        QVERIFY(!m_store->appendLog("r", "web1", "j1", 25, {}));
        QVERIFY(!m_store->appendLog("r", "web1", "j2", 4, "two\n"));
        QCOMPARE(m_store->log("r", "web1"), "one red\ntwo\n");
        QCOMPARE(m_store->log("r", "web2"), QString());
        QCOMPARE(m_store->logOffset("r", "web1", "j1"), 25);
        QCOMPARE(m_store->logOffset("r", "web1", "j2"), 4);
        QCOMPARE(m_store->logOffset("r", "web2", "j1"), 0);
    }

    void longLogKeepsBothEndsAndSaysWhatWasCut_data()
    {
        QTest::addColumn<int>("piece");
        QTest::newRow("lines") << 3000;
        QTest::newRow("large pieces") << 300000;
        QTest::newRow("one endless line") << 9000000;
    }

    void longLogKeepsBothEndsAndSaysWhatWasCut()
    {
        QFETCH(int, piece);
        QVERIFY(!m_store->createRun(finishedRun("r", upgradePlan(2))));
        const QString whole = "begin:" + QStringLiteral("x🧂").repeated(2000000) + "end";
        for (qsizetype from = 0; from < whole.size(); from += piece)
            QVERIFY(!m_store->appendLog("r", "web1", "j", from, whole.mid(from, piece)));

        const QStringList parts = m_store->log("r", "web1").split('\n');
        QCOMPARE(parts.size(), 3);
        QVERIFY(parts.at(0).size() >= 32768 && whole.startsWith(parts.at(0)));
        QVERIFY(parts.at(2).size() >= 229000 && whole.endsWith(parts.at(2)));
        QVERIFY(
            parts.at(1).endsWith(QStringLiteral(" %1]").arg(whole.size() - parts.at(0).size() - parts.at(2).size())));
        m_store.reset();
        QVERIFY(QFileInfo(m_folder->filePath("saltlift.db")).size() < 1500000);
    }

    void oneNameAtTwoAddressesIsTwoHosts()
    {
        const Host here{.name = "web1", .address = "192.0.2.1"};
        const Host there{.name = "web1", .address = "192.0.2.2"};
        const auto facts = std::make_shared<const Facts>(Facts{.osId = "debian"});
        QVERIFY(!m_store->saveScanResults({{.host = here, .seen = {.time = at(1), .facts = facts}}}));
        QVERIFY(!m_store->saveScanResults({{.host = here}}));
        QCOMPARE(*m_store->scanResults({here}).value("web1").facts, *facts);
        QVERIFY(m_store->scanResults({there}).isEmpty());
    }

    void fleetsAreKeptWithoutTheirPasswords()
    {
        const Host host{.name = "web1", .address = "192.0.2.1", .password = "hunter2", .sudoPassword = "hunter2"};
        QVERIFY(!m_store->saveFleet({.name = "test"}));
        QVERIFY(!m_store->saveFleet({.name = "prod"}));
        QVERIFY(!m_store->saveFleet({.name = "prod", .hosts = {host}, .sourceMaster = host, .imported = {host}}));
        QVERIFY(!m_store->removeFleet("test"));

        const auto fleets = *another()->fleets();
        const Host bare{.name = "web1", .address = "192.0.2.1"};
        QCOMPARE(fleets.size(), 1);
        QCOMPARE(fleets.first().hosts, Hosts{bare});
        QCOMPARE(fleets.first().imported, Hosts{bare});
        QCOMPARE(fleets.first().sourceMaster, std::optional(bare));
    }

    void pruningTakesOnlyOldFinishedRunsAndAllOfThem()
    {
        Run unfinished = finishedRun("unfinished", upgradePlan(2));
        unfinished.events.removeLast();
        for (const Run &run : {finishedRun("old", upgradePlan(2)), finishedRun("driven", upgradePlan(2)), unfinished,
                               finishedRun("new", upgradePlan(2), {}, 5000)})
            QVERIFY(!m_store->createRun(run));
        QVERIFY(!m_store->appendLog("old", "web1", "j", 2, "x\n"));
        const auto lock = m_store->lock("driven");

        QCOMPARE(*m_store->prune(at(4000)), 1);
        QCOMPARE(m_store->run("old").error().id, ErrorId::NoSuchRun);
        QCOMPARE(m_store->runs()->size(), 3);
        QCOMPARE(m_store->history("web1")->size(), 3);
        QVERIFY(m_store->eventsFrom("old", 0)->isEmpty());
        QVERIFY(m_store->log("old", "web1").isEmpty());
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
