#include "made_run.h"
#include "models/repair/pins.h"
#include "models/run/evidence/host_evidence.h"
#include "models/run/job/guards.h"

#include <QTest>

using namespace saltlift;
using namespace made;

class RealSystemsTest : public QObject
{
    Q_OBJECT

    static PlannedHost planned(const Facts &web, const PlanOptions &options = {})
    {
        return in(planFor({master("master", "3008.1"), web}, options), "web");
    }

    static Facts withSaltRepo(const QStringList &lines)
    {
        Facts facts = minion("web", "3006.26");
        facts.manager = PackageManager::Dnf;
        for (const QString &line : lines)
            facts.pins << PinLine{"/etc/yum.repos.d/salt.repo", static_cast<int>(facts.pins.size()) + 1, line};
        return facts;
    }

private slots:
    void saltsOwnRepositoryFileHidesOnlyTheLineThatItLeavesOff()
    {
        Facts facts =
            withSaltRepo({"[salt-repo-3006-lts]", "enabled=1", "exclude=*3007* *3008* *3009*", "[salt-repo-3007-sts]",
                          "enabled=0", "exclude=*3006* *3008* *3009*", "[salt-repo-3008-lts]", "enabled=1",
                          "exclude=*3006* *3007* *3009*", "[salt-repo-latest]", "enabled=0"});
        QVERIFY(!pinsBlockVersion(facts, Version("3006.27-0")) && !pinsBlockVersion(facts, Version("3008.1-0")));
        QStringList edits;
        for (const PinEdit &edit : pinEditsFor(facts, Version("3007.1-0")))
            edits << QString::number(edit.line) + ' ' + edit.after;
        QCOMPARE(edits, QStringList({"2 enabled=0", "5 enabled=1", "8 enabled=0"}));
        // Some other stanza may offer it.
        facts.packages.first().visible << Version("3007.1-0");
        QVERIFY(!pinsBlockVersion(facts, Version("3007.1-0")));
    }

    void aSystemThatCannotTakeTheJobIsHeldBack()
    {
        Facts sealed = withSaltRepo({});
        Facts photon = sealed;
        QCOMPARE(checksOf(planned(sealed, {.target = "3006.27"}), Verdict::Block), QStringList());
        sealed.disks << Disk{.path = "/usr", .freeKiB = 1 << 30, .readOnly = true};
        photon.unsupportedManager = "tdnf";
        QCOMPARE(checksOf(planned(sealed, {.target = "3006.27"}), Verdict::Block), QStringList{"disk"});
        QVERIFY(planned(photon, {.target = "3006.27"}).reason.text().contains("tdnf"));
    }

    void theEndOfSupportIsToldAsSaltStatesIt()
    {
        const Checks checks = planned(minion("web", "3006.26"), {.target = "3007.1"}).checks;
        const auto support = std::ranges::find(checks, "support", &Check::id);
        QVERIFY(support != checks.end());
        QCOMPARE(support->text.text(), "Support for Salt 3007 ended on 2026-06-30, so no further fixes are promised.");
    }

    void aGuardsLateVerdictReachesOnlyItsOwnRunAndHost_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<GuardState>("state");
        QTest::addColumn<GuardCause>("cause");
        QTest::addColumn<int>("secondsAfter");
        QTest::addColumn<QString>("expected");
        QTest::newRow("it went back") << "job" << GuardState::Reverted << GuardCause::Died << 60 << "failed ";
        QTest::newRow("it is going back") << "job" << GuardState::Reverting << GuardCause::Died << 60 << "failed web";
        QTest::newRow("it kept the upgrade") << "job" << GuardState::Proven << GuardCause::None << 60 << "upgraded ";
        QTest::newRow("it still watches") << "job" << GuardState::Watching << GuardCause::None << 60 << "upgraded web";
        QTest::newRow("a later job's") << "later" << GuardState::Reverted << GuardCause::Died << 60 << "upgraded ";
        QTest::newRow("an earlier scan") << "earlier" << GuardState::Reverted << GuardCause::Died << -60
                                         << "upgraded web";
    }

    void aGuardsLateVerdictReachesOnlyItsOwnRunAndHost()
    {
        QFETCH(QString, job);
        QFETCH(GuardState, state);
        QFETCH(GuardCause, cause);
        QFETCH(int, secondsAfter);
        SmallRun run;
        run.state.apply(events::JobPrepared{.host = "web", .job = "job"});
        run.state.apply(events::HostEnded{.host = "web", .result = resultOf(Outcome::Upgraded)});
        run.state.apply(Event(events::Finished{.hosts = {"web"}}, noon()));
        Facts web = minion("web", "3006.26");
        web.guard = GuardRecord{.job = job, .state = state, .cause = cause};
        run.fleet.recordScan("web",
                             {.time = noon().addSecs(secondsAfter), .facts = std::make_shared<const Facts>(web)});
        for (const Event &event : guardEventsAfterRun(run.state, run.fleet, noon()))
            run.state.apply(event);
        QTEST(idOf(run.host().run().result->outcome) + ' ' + run.state.activeGuards().join(','), "expected");
        QVERIFY(guardEventsAfterRun(run.state, run.fleet, noon()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(RealSystemsTest)
#include "real_systems_test.moc"
