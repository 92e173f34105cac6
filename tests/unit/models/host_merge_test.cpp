#include "models/fleet/saved/host_merge.h"

#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class HostMergeTest : public QObject
{
    Q_OBJECT

    static Host minion(const QString &name, const QString &address)
    {
        return {.name = name, .address = address, .user = "root", .grains = {{"ipv4", {address}}}};
    }

    static Hosts randomFleet(QRandomGenerator &random)
    {
        Hosts hosts;
        for (int i = 0; i < 6; ++i) {
            if (random.bounded(3) == 0)
                continue;
            hosts << minion(QString("m%1").arg(i), QString("192.0.2.%1").arg(random.bounded(2)));
            hosts.last().port = random.bounded(2) * 22;
            hosts.last().groups << QString("g%1").arg(random.bounded(2));
        }
        return hosts;
    }

private slots:
    void anEditedFieldStaysAndTheOthersFollowTheMaster()
    {
        Host mine = minion("a", "192.0.2.1");
        mine.user = "ops";
        mine.groups = {"canary"};
        Host expected = minion("a", "192.0.2.9");
        expected.user = "ops";
        expected.groups = {"canary"};
        QCOMPARE(mergeDiscovered({minion("a", "192.0.2.1")}, {mine}, {minion("a", "192.0.2.9")}), Hosts{expected});
    }

    void additionsAndRemovalsStay()
    {
        const Host removed = minion("removed", "192.0.2.1");
        const Host added = minion("added", "192.0.2.2");
        const Host fresh = minion("fresh", "192.0.2.3");
        QCOMPARE(mergeDiscovered({removed}, {added}, {fresh, removed}), (Hosts{added, fresh}));
    }

    void aMinionThatLeftGoesUnlessEdited()
    {
        Host edited = minion("b", "192.0.2.2");
        const Hosts before{minion("a", "192.0.2.1"), edited};
        edited.port = 2222;
        QCOMPARE(mergeDiscovered(before, {before[0], edited}, {}), Hosts{edited});
    }

    void aLostCacheDoesNotLoseTheAddress()
    {
        const Hosts known{minion("a", "192.0.2.1")};
        QCOMPARE(mergeDiscovered(known, known, {{.name = "a", .address = "a", .user = "root"}}), known);
    }

    void whenOnlyOneSideChangedItWins()
    {
        QRandomGenerator random(3);
        for (int i = 0; i < 500; ++i) {
            const Hosts base = randomFleet(random);
            const Hosts changed = randomFleet(random);
            Hosts followed = mergeDiscovered(base, base, changed);
            std::ranges::sort(followed, {}, &Host::name);
            QCOMPARE(followed, changed);

            Hosts kept = mergeDiscovered(base, changed, base);
            Hosts edited = changed;
            for (Hosts *hosts : {&kept, &edited})
                std::ranges::for_each(*hosts, [](Host &host) { host.grains.clear(); });
            QCOMPARE(kept, edited);
        }
    }
};

QTEST_GUILESS_MAIN(HostMergeTest)
#include "host_merge_test.moc"
