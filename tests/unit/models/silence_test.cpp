#include "made_hosts.h"
#include "models/findings/silence.h"
#include "models/repair/assessment.h"

#include <QTest>

using namespace made;

namespace {

using FactsEdit = std::function<void(Facts &, MasterFacts &)>;

Fleet silentAfter(const FactsEdit &change)
{
    Facts top = master("master", "3006.26");
    Facts web = minion("web", "3006.26");
    web.ownKeyEnd = "OWN";
    web.trustedMasterKey = top.master->key;
    top.master->keyEnds = {{"web", "OWN"}};
    change(web, *top.master);
    Fleet fleet = fleetOf({top, web});
    fleet.recordPing("web", PingResult::Silent, {});
    assess(fleet, "web");
    return fleet;
}

} // namespace

Q_DECLARE_METATYPE(FactsEdit)

class SilenceTest : public QObject
{
    Q_OBJECT

private slots:
    void theCauseIsNamedAndARestartOfferedOnlyIfItCanHelp_data()
    {
        QTest::addColumn<FactsEdit>("change");
        QTest::addColumn<bool>("restarts");
        const auto row = [](const char *cause, bool restarts, const FactsEdit &change) {
            QTest::newRow(cause) << change << restarts;
        };
        row("not known", true, [](Facts &, MasterFacts &keys) {
            keys.denied = {"web"};
            keys.otherKeyEnds = {{"minions_denied/web", "OLD"}};
        });
        row("cause is not known", true, [](Facts &, MasterFacts &keys) {
            keys.denied = {"web"};
            keys.otherKeyEnds = {{"minions_denied/web", "OWN"}};
        });
        row("holds another", false, [](Facts &, MasterFacts &keys) { keys.keyEnds["web"] = "OTHER"; });
        row("A key that is not this minion's is waiting", false, [](Facts &, MasterFacts &keys) {
            keys.pending = {"web"};
            keys.otherKeyEnds = {{"minions_pre/web", "OTHER"}};
        });
        row("rejected another key", false, [](Facts &, MasterFacts &keys) {
            keys.rejected = {"web"};
            keys.otherKeyEnds = {{"minions_rejected/web", "OTHER"}};
        });
        row("bad enc algo", false,
            [](Facts &web, MasterFacts &) { web.units[0].complaint = "Sign-in attempt failed: bad enc algo"; });
        row("Too many open", true, [](Facts &web, MasterFacts &) { web.units[0].complaint = "Too many open files"; });
        row("does not resolve", false, [](Facts &web, MasterFacts &) { web.reachesMaster = false; });
        row("0 inodes", false, [](Facts &web, MasterFacts &) { web.disks = {{"/cache", 999'999, true, 0}}; });
        row("read-only", false, [](Facts &web, MasterFacts &) { web.disks = {{"/log", 999'999, true, {}, true}}; });
    }

    void theCauseIsNamedAndARestartOfferedOnlyIfItCanHelp()
    {
        QFETCH(FactsEdit, change);
        const Fleet fleet = silentAfter(change);
        const Silence silence = explainSilence(fleet.at("web"), fleet);
        QVERIFY2(silence.cause.text().contains(QTest::currentDataTag()), qPrintable(silence.cause.text()));
        QVERIFY(!silence.advice.text().contains("salt-key -d") && !silence.advice.text().contains("salt-key -a"));
        QTEST(fleet.at("web").repair.has_value(), "restarts");
    }

    void aMasterWhoseKeyWasReplacedUnderItIsNotRestarted()
    {
        Facts top = master("master", "3006.26");
        Facts web = minion("web", "3006.26");
        web.peers = {"192.0.2.1"};
        web.masterNames[0].addresses = web.peers;
        web.trustedMasterKey = "the earlier key";
        top.master->accepted = {"web"};
        top.units[1].newerKeys = top.units[1].changedOnDisk = true;
        const Fleet fleet = askedFleetOf({top, web});
        QVERIFY(fleet.at("master").has(findingIds::restartUnsafe));
        QVERIFY(!fleet.at("master").repair);
        QCOMPARE(fleet.at("web").findings, Findings());
    }

    void aStoppedMinionThatLostItsPrivateKeyIsNotStartedOnANewOne()
    {
        Facts web = minion("web", "3006.26");
        web.units[0].activity = Activity::Stopped;
        web.units[0].defects = {{Defect::Key, "/pki/minion.pem"}};
        web.ownKeyEnd.clear();
        QVERIFY(fleetOf({web}).at("web").repair);
        web.ownKeyEnd = "OWN";
        QVERIFY(!fleetOf({web}).at("web").repair);
        QVERIFY(fleetOf({web}).at("web").findings.first().summary.text().contains("/pki/minion.pem, is missing"));
    }

    void aMinionThatWouldLeaveForAnUnknownMasterIsFlaggedButABalancerIsNot()
    {
        const auto flagged = [](bool newerSettings) {
            Facts web = minion("web", "3006.26", {"elsewhere"});
            web.peers = {"192.0.2.1"};
            web.masterNames[0].addresses = {"192.0.2.9"};
            web.units[0].newerSettings = newerSettings;
            return fleetOf({web}).at("web").has(findingIds::restartUnsafe);
        };
        QVERIFY(flagged(true));
        QVERIFY(!flagged(false));
    }
};

QTEST_GUILESS_MAIN(SilenceTest)
#include "silence_test.moc"
