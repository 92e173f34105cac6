#include "made_hosts.h"

#include "models/fleet/saved/fleet_counts.h"
#include "models/repair/assessment.h"
#include "models/repair/triage.h"

#include <QTest>

using namespace made;

class TriageTest : public QObject
{
    Q_OBJECT

    static Facts killedOnTheWayTo(const QString &name, const QString &version)
    {
        Facts facts = minion(name, "3006.26");
        facts.packages.first().version = Version(version);
        facts.packages.first().state = PackageState::NeedsReinstall;
        return facts;
    }

private slots:
    void aRepairNamesItsChangeOfVersion()
    {
        const Fleet fleet = askedFleetOf({master("master", "3006.27"), killedOnTheWayTo("back", "3008.1"),
                                          killedOnTheWayTo("on", "3006.27"), killedOnTheWayTo("same", "3006.26"),
                                          with(minion("down", "3006.26"), Role::Minion, Activity::Stopped)});
        QCOMPARE(causeOf(fleet.at("back")).action, "Go back to 3006.26");
        QCOMPARE(causeOf(fleet.at("on")).action, "Go on to 3006.27");
        QCOMPARE(causeOf(fleet.at("same")).action, "Reinstall 3006.26");
        QCOMPARE(causeOf(fleet.at("down")).action, "Start salt-minion");
        QCOMPARE(causeOf(fleet.at("master")), Cause());
    }

    void hostsShareALineOnlyIfTheSameIsDoneToThem()
    {
        Triage triage;
        const Fleet fleet = askedFleetOf({master("master", "3006.27"), killedOnTheWayTo("a", "3006.27"),
                                          killedOnTheWayTo("b", "3008.1"), killedOnTheWayTo("c", "3008.1")});
        for (const HostRecord &record : fleet.records())
            triage.add(causeOf(record), record.host.name);
        QCOMPARE(triage.groups().size(), 2);
        QCOMPARE(triage.groups().first().hosts, QStringList({"b", "c"}));
    }

    void behindMeansBelowTheTargetAndNotBelowTheCandidate()
    {
        Fleet fleet =
            askedFleetOf({master("master", "3006.27"), minion("old", "3006.26"), killedOnTheWayTo("broken", "3006.27")},
                         {{"old", {"web"}}});
        fleet.add({.name = "unseen"});
        QCOMPARE(FleetCounts::of(fleet.records()).all, (HostCounts{{1, 1, 1, 1}}));
        QCOMPARE(FleetCounts::of(fleet.records()).byGroup.value("web")[Position::Behind], 1);
        for (const auto &[target, behind] : {std::pair("3006.26", 0), {"3008.1", 2}}) {
            fleet.setTarget(target);
            assess(fleet, "master");
            assess(fleet, "old");
            QCOMPARE(FleetCounts::of(fleet.records()).all[Position::Behind], behind);
        }
    }
};

QTEST_GUILESS_MAIN(TriageTest)
#include "triage_test.moc"
