#include "models/views/changes/change_rows.h"
#include "sample_runs.h"

#include <QTest>

using namespace saltlift;
using namespace saltlift::samples;

namespace {

// It repairs web1 and finds nothing wrong with old1, which the upgrade has held back.
Run repairOfFleet()
{
    Plan plan = upgradePlan(1);
    plan.kind = RunKind::Repair;
    for (PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::HeldBack)
            planned.intent = Intent::Current;
    }
    return finishedRun("repair", plan, {}, 1000);
}

Run upgradeFailing(ProofKind kind)
{
    Run run = finishedRun("upgrade", upgradePlan(1), {{"web1", Outcome::Failed}});
    for (Event &event : run.events) {
        if (auto *ended = event.as<events::HostEnded>(); ended && ended->host == "web1")
            ended->result.proofs << Proof{kind, ProofState::Failed, "It fails."};
    }
    return run;
}

QString decidingRun(const Run &upgrade, const QString &host)
{
    const RunsInView view{{std::make_shared<RunState>(upgrade), std::make_shared<RunState>(repairOfFleet())}};
    return view.partOf(host).run->id();
}

} // namespace

class ChangeViewTest : public QObject
{
    Q_OBJECT

private slots:
    void aRepairThatFindsNothingLeavesAHostHeldBack()
    {
        QCOMPARE(decidingRun(upgradeFailing(ProofKind::Services), "old1"), "upgrade");
    }

    void aRepairClearsOnlyWhatItProves()
    {
        QCOMPARE(decidingRun(upgradeFailing(ProofKind::Services), "web1"), "repair");
        QCOMPARE(decidingRun(upgradeFailing(ProofKind::States), "web1"), "upgrade");
        QCOMPARE(decidingRun(upgradeFailing(ProofKind::Health), "web1"), "upgrade");
    }

    void aChangeIsNamedAfterItsFirstRunThatChangesHosts()
    {
        const auto titleOf = [](const QList<RunKind> &kinds) {
            ChangeRuns change;
            for (const RunKind kind : kinds)
                change.emplaceBack().kind = kind;
            return changeRows({change}, at(0)).first().cells.first().section(' ', 0, 0);
        };
        QCOMPARE(titleOf({RunKind::Rehearsal}), "Rehearsal");
        QCOMPARE(titleOf({RunKind::Rehearsal, RunKind::Download, RunKind::Upgrade, RunKind::Rollback}), "Upgrade");
    }
};

QTEST_GUILESS_MAIN(ChangeViewTest)

#include "change_view_test.moc"
