#include "made_hosts.h"

#include "models/json/plan_json.h"
#include "models/repair/pins.h"

#include <QFile>
#include <QTest>

using namespace made;

class PlannerTest : public QObject
{
    Q_OBJECT

    static bool warns(const PlannedHost &planned, const QString &id)
    {
        return checksOf(planned, Verdict::Warn).contains(id);
    }

private slots:
    void theDefaultIsTheNewestFinalReleaseInTheMastersLine()
    {
        const Plan plan = planFor({minion("a", "3006.11"), master("master", "3006.26")});
        QCOMPARE(wavesOf(plan), "master | a!");
        QCOMPARE(in(plan, "a").to.text(), "3006.27");

        Facts ahead = master("master", "3008.0");
        for (Package &package : ahead.packages)
            package.offered = {Version("3008.1rc1"), Version("3008.0")};
        QCOMPARE(in(planFor({ahead}), "master").intent, Intent::Current);
    }

    void aMinionIsHeldBackUnlessEveryMasterIsAccountedFor()
    {
        Facts stale = master("stale", "3006.27");
        stale.packages.first().installedAt = 3000;
        const Plan plan =
            planFor({master("master", "3006.26"), stale, minion("both", "3006.26", {"master", "elsewhere"}),
                     minion("below", "3006.26", {"stale"})},
                    {.leftOut = {"stale"}});
        QVERIFY(in(plan, "both").reason.text().contains("elsewhere.example) is unknown"));
        QVERIFY(in(plan, "below").reason.text().contains("runs other code"));
        QCOMPARE(wavesOf(plan), "master");
    }

    void aBalancersAddressIsResolvedByTheTrustedKey()
    {
        Facts behind = minion("a", "3006.26", {"balancer"});
        behind.trustedMasterKey = "key of master";
        Facts top = master("master", "3006.26");
        top.master->accepted << "a";
        QCOMPARE(in(planFor({top, behind}), "a").needs, QStringList{"master"});
    }

    void redundantMastersThatReportToEachOtherGoInTurn()
    {
        const QList<Facts> pair{master("m1", "3006.26", {"m1", "m2"}), master("m2", "3006.26", {"m1", "m2"})};
        const Plan plan = planFor(pair);
        QCOMPARE(wavesOf(plan), "m1 | m2");
        QVERIFY(warns(in(plan, "m1"), "order"));
        QCOMPARE(wavesOf(planFor(pair, {.leftOut = {"m2"}})), "");
    }

    void theOtherMasterOfAFailoverMinionIsAWitness()
    {
        const Fleet fleet = askedFleetOf({master("m1", "3006.26"), master("m2", "3006.26"),
                                          minion("a", "3006.26", {"m1", "m2"}), minion("b", "3006.26", {"m2"})});
        QCOMPARE(makePlan(fleet, {.names = {"m1"}, .now = noon()}, {}).queriedHosts,
                 (Hosts{fleet.at("m2").host, fleet.at("a").host}));
    }

    void aCurrentSyndicIsRestartedAfterItsMaster()
    {
        Facts syndic = master("syndic", "3006.27", {"master"});
        addRole(syndic, Role::Syndic);
        syndic.masterNames << MasterName{"master.example", {}, Role::Syndic};
        const Plan plan = planFor({syndic, master("master", "3006.26")});
        QCOMPARE(wavesOf(plan), "master | syndic");
        QCOMPARE(in(plan, "syndic").steps, (Steps{steps::Restart{"salt-syndic"}}));
    }

    void aSimulationThatRemovesBlocksAndAnOldLineWarns()
    {
        PreflightResults preflightResults;
        preflightResults.simulations.insert("a", {.removes = {"postgresql"}});
        const Plan plan =
            planFor({master("master", "3006.26"), minion("a", "3006.26")}, {.target = "3007.1"}, preflightResults);
        QVERIFY(in(plan, "a").reason.text().contains("would remove postgresql"));
        QVERIFY(warns(in(plan, "master"), "support") && warns(in(plan, "master"), "major"));
    }

    void aMasterDoesNotGoBackBelowAMinionOutsideTheInventory()
    {
        Facts top = master("master", "3006.27");
        top.master->accepted << "stranger";
        Fleet fleet = fleetOf({top});
        PlanRequest request = requestFor(fleet);
        request.kind = RunKind::Rollback;
        request.versions.insert("master", Version("3006.26"));
        const auto reason = [&](const Result<AnsweredVersions, Message> &answers) {
            PreflightResults preflightResults;
            preflightResults.answers.insert("master", answers);
            return makePlan(fleet, request, preflightResults).hosts.first().reason;
        };
        QVERIFY(reason(AnsweredVersions()).text().contains("unknown: stranger"));
        QVERIFY(reason(Message("timed out")).text().contains("could not be asked: timed out"));
        QVERIFY(reason(AnsweredVersions{{"stranger", Version("3006.27")}}).text().contains("left newer"));
        QCOMPARE(reason(AnsweredVersions{{"stranger", Version("3006.26")}}).text(), "");

        fleet.add({.name = "lost", .address = "lost.example"});
        fleet.recordScan("lost", {.error = AccessError{AccessFault::Unreachable, "No route."}});
        QVERIFY(reason(AnsweredVersions{{"stranger", Version("3006.26")}}).text().contains("unknown: stranger"));
    }

    void aFailedQuestionIsNotAnEmptyAnswer()
    {
        const QList<Facts> facts{master("master", "3006.26"), minion("a", "3006.26")};
        const auto planAfter = [&](const Result<BusReport, Message> &reply, const QString &override = {}) {
            PreflightResults preflightResults;
            preflightResults.buses.insert("master", reply);
            return planFor(facts, {.overrideReason = override}, preflightResults);
        };
        QCOMPARE(wavesOf(planAfter(BusReport{{"a"}})), "master | a!");
        QVERIFY(in(planAfter(BusReport()), "master").reason.text().startsWith("No minion answers"));
        QVERIFY(in(planAfter(Message("timed out")), "master").reason.text().contains("timed out"));
        QVERIFY(warns(in(planAfter(Message("timed out"), "known"), "a"), "not-asked"));
    }

    void aMasterThatWouldShutOutAllItsMinionsCannotBeProven()
    {
        PreflightResults preflightResults;
        preflightResults.buses.insert("master", BusReport{{"a"}});
        const QList<Facts> facts{master("master", "3006.11"), minion("a", "3006.11")};
        QCOMPARE(checksOf(in(planFor(facts, {}, preflightResults), "master"), Verdict::Block), QStringList{"provable"});
        QCOMPARE(wavesOf(planFor(facts, {.lowerAuthFor = Seconds(600)}, preflightResults)), "master | a!");
    }

    void keysInADistributionsFolderBlockOnlySaltsOwnPackages()
    {
        Facts top = master("master", "3006.26");
        top.distributionPki = {"/var/lib/salt/pki/master"};
        QCOMPARE(checksOf(in(planFor({top}), "master"), Verdict::Block), QStringList{"keys"});
        for (Package &package : top.packages)
            package.offered = {Version("3006.27+dfsg-1")};
        QCOMPARE(checksOf(in(planFor({top}), "master"), Verdict::Warn), QStringList({"keys", "way-back", "rehearsal"}));
    }

    void theBackupComesBeforeAnythingIsWritten()
    {
        const Steps steps = in(planFor({master("master", "3006.26")}, {.suspendStates = true}), "master").steps;
        const Steps afterFetching(std::ranges::find_if(steps, &Step::is<steps::KeepOldPackages>) + 1, steps.end());
        QCOMPARE(afterFetching.first(2), (Steps{steps::Backup{}, steps::SuspendStates{}}));
    }

    void aReleasedPlanFileKeepsItsOneWave()
    {
        QFile file(SALTLIFT_SOURCE_DIR "/tests/unit/models/samples/format-1.plan");
        QVERIFY(file.open(QIODevice::ReadOnly));
        Plan saved = *planFromJson(file.readAll(), "p");
        saved.fileDigest.clear();
        // Also as the store holds it, read line by line and as plain JSON.
        const QByteArray lines = planToLines(saved);
        QCOMPARE(*planFromJson(lines, "p"), saved);
        QCOMPARE(*planFromJson(lines + '\n', "p"), saved);
        QVERIFY(!planFromJson(QByteArray(lines).replace("\"stage\":\"minions\"", "\"stage\":7"), "p"));
        const Plan again =
            planFor({master("master", "3006.26"), minion("a", "3006.26"), minion("b", "3006.26")}, saved.options);
        QCOMPARE(wavesOf(again), "master | a b");
        QCOMPARE(again.soakBefore(1), Seconds(0));
    }

    void pinsAreMovedToTheTarget_data()
    {
        QTest::addColumn<bool>("apt");
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QStringList>("after");
        QTest::newRow("line") << true << QStringList{"Pin: version 3006.*", "Pin-Priority: 1001"}
                              << QStringList{"Pin: version 3008.*"};
        QTest::newRow("exact") << true << QStringList{"Pin: version 3006.26", "Pin-Priority: 990"}
                               << QStringList{"Pin: version 3008.1"};
        QTest::newRow("agrees") << true << QStringList{"Pin: version /^3008/", "Pin-Priority: 1001"} << QStringList();
        QTest::newRow("a ban") << true << QStringList{"Pin: version 3007.*", "Pin-Priority: -1"} << QStringList();
        QTest::newRow("stanzas") << false << QStringList{"[salt-repo-3006-lts]",
                                                         "enabled=1",
                                                         "exclude=*3007* *3008*",
                                                         "[salt-repo-3008]",
                                                         "enabled=0",
                                                         "[salt-repo-latest]",
                                                         "enabled=0"}
                                 << QStringList{"enabled=0", "enabled=1"};
        QTest::newRow("exclude") << false << QStringList{"[main]", "exclude=kernel* salt*"}
                                 << QStringList{"exclude=kernel*"};
        QTest::newRow("lock") << false << QStringList{"salt-minion-0:3006.26-0.*"}
                              << QStringList{"salt-minion-0:3008.1.*"};
    }

    void pinsAreMovedToTheTarget()
    {
        QFETCH(bool, apt);
        QFETCH(QStringList, lines);
        Facts facts = minion("a", "3006.26");
        facts.manager = apt ? PackageManager::Apt : PackageManager::Dnf;
        for (const QString &line : lines)
            facts.pins << PinLine{"/etc/pin", static_cast<int>(facts.pins.size()) + 1, line};
        const QList<PinEdit> edits = pinEditsFor(facts, Version("3008.1"));
        QStringList written;
        for (const PinEdit &edit : edits)
            written << edit.after;
        QTEST(written, "after");
        const Facts edited = withEdits(facts, edits);
        QVERIFY(!pinsBlockVersion(edited, Version("3008.1")));
        QVERIFY(withEdits(edited, undoOf(edits, edited)) == facts);
    }

    void aWarningIsNewByItsSubjectAndNotByItsLanguage()
    {
        Facts facts = master("master", "3006.26");
        facts.automation << "startup_states: sls";
        Plan saved = planFor({facts});
        for (Check &check : saved.hosts.first().checks)
            check.text = "Anders gesagt, " + check.text.text();
        QCOMPARE(changesBetween(saved, planFor({facts})), Messages());
        facts.automation << "nightly";
        QVERIFY(changesBetween(saved, planFor({facts})).value(0).text().contains("nightly"));
    }

    void aPlanFileReadsBackWithoutPasswordsAndRefusesDamage()
    {
        const Plan plan =
            planFor({master("master", "3006.26"), minion("a", "3006.26")}, {.ticket = "CHG \"1\"", .end = noon()});
        Plan secret = plan;
        secret.hosts.first().host.password = "hunter2";
        const QByteArray file = planToJson(secret);
        QVERIFY(*planFromJson(file, "p") == plan);
        QVERIFY(*planFromJson("\xef\xbb\xbf" + QByteArray(file).replace("\n", "\r\n"), "p") == plan);
        const auto refusal = [&](const char *from, const char *to) {
            return planFromJson(QByteArray(file).replace(from, to), "p").error().message;
        };
        QVERIFY(refusal("\"await-lock\"", "\"rm\"").contains(".hosts[0].steps[0]"));
        QVERIFY(refusal("\"saltlift_plan\": 2", "\"saltlift_plan\": 3").contains("newer Saltlift"));
        QVERIFY(refusal("a.example", "-oProxyCommand=x").startsWith("p: "));
        QVERIFY(planFromJson("{\n\n,", "p").error().message.startsWith("p:3: "));
    }
};

QTEST_GUILESS_MAIN(PlannerTest)
#include "planner_test.moc"
