#include "made_hosts.h"

#include "models/findings/silence.h"
#include "models/proof/master_proof.h"

#include <QTest>

using namespace made;

class MasterProofTest : public QObject
{
    Q_OBJECT

    static Facts top()
    {
        Facts facts = master("master", "3006.27");
        facts.master->keyEnds = {{"a", "AAA"}, {"b", "BBB"}};
        return facts;
    }

    static Baseline before()
    {
        return {{"a", "b"}, "3 files", {{"a", {"site"}}}, "run", top().master->key, top().master->keyEnds};
    }

    static BusSnapshot same()
    {
        return {{{"a", Version("3006.26")}, {"b", Version("3006.26")}}, "3 files", {{"a", {"site"}}}, ServedChanges()};
    }

    static Proof proofOf(const QList<BusSnapshot> &passes, const Facts &facts = top())
    {
        MasterEvidence evidence(before());
        for (const BusSnapshot &pass : passes)
            evidence.add(pass);
        return evidence.proof(facts, false);
    }

private slots:
    void answersAddUpOverThePasses()
    {
        BusSnapshot first = same();
        first.answers.remove("b");
        const BusSnapshot second{{{"b", Version("3006.26")}}};
        QVERIFY(proofOf({first}).detail.text().contains("no longer do: b."));
        QCOMPARE(proofOf({first, second}).state, ProofState::Passed);
    }

    void eachPartMustBeSeenAndBeTheSame_data()
    {
        QTest::addColumn<BusSnapshot>("seen");
        QTest::addColumn<ProofState>("state");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *words, ProofState state, const std::function<void(BusSnapshot &)> &change) {
            BusSnapshot seen = same();
            change(seen);
            QTest::newRow(words) << seen << state << words;
        };
        using enum ProofState;
        row("listing has changed", Failed, [](BusSnapshot &seen) { seen.files = "2 files"; });
        row("no longer lists", Failed, [](BusSnapshot &seen) { seen.files.reset(); });
        row("pillar keys of a", Failed, [](BusSnapshot &seen) { seen.pillarKeys["a"].clear(); });
        row("under: db", Failed, [](BusSnapshot &seen) { seen.served->pillar["a"] << "db"; });
        row("read: /srv", Failed, [](BusSnapshot &seen) { seen.served->unreadable << "/srv"; });
        row("could not be compared", Missing, [](BusSnapshot &seen) { seen.served.reset(); });
    }

    void eachPartMustBeSeenAndBeTheSame()
    {
        QFETCH(BusSnapshot, seen);
        QFETCH(QString, words);
        QTEST(proofOf({seen}).state, "state");
        QVERIFY2(proofOf({seen}).detail.text().contains(words), qPrintable(proofOf({seen}).detail.text()));
        QCOMPARE(proofOf({seen, same()}).state, ProofState::Passed);
    }

    void theSameKeysAreAccepted()
    {
        const auto detailWith = [](const std::function<void(MasterFacts &)> &change) {
            Facts facts = top();
            change(*facts.master);
            const Proof proof = proofOf({same()}, facts);
            return proof.state == ProofState::Failed ? proof.detail : QString();
        };
        QVERIFY(detailWith([](MasterFacts &keys) { keys.keyEnds.remove("a"); }).text().contains("had for: a."));
        QVERIFY(detailWith([](MasterFacts &keys) { keys.keyEnds["b"] = "CCC"; }).text().contains("had for: b."));
        QVERIFY(detailWith([](MasterFacts &keys) { keys.keyEnds["c"] = "CCC"; })
                    .text()
                    .contains("did not before the install: c."));
        QVERIFY(detailWith([](MasterFacts &keys) { keys.key = "new"; }).text().contains("own key"));
    }

    void zeroAnswersProveNoMaster()
    {
        MasterEvidence evidence(before());
        BusSnapshot alone = same();
        alone.answers.clear();
        evidence.add(alone);
        evidence.addElsewhere("a");
        evidence.addElsewhere("b");
        QCOMPARE(evidence.proof(top(), false).state, ProofState::Missing);
        QVERIFY(!evidence.proof(top(), false).excused);
        evidence.addSignIn("a");
        QCOMPARE(evidence.proof(top(), false).state, ProofState::Passed);

        MasterEvidence unasked(std::nullopt);
        unasked.add({.problem = "timed out"});
        QVERIFY(!unasked.proof(top(), true).excused);
    }

    void aMasterThatCannotBeAskedMayHaveStragglers()
    {
        Facts facts = master("master", "3006.27");
        facts.master->accepted << "stranger";
        facts.master->defaultAuthVersion = 3;
        const Fleet fleet = fleetOf({facts, minion("old", "3006.11"), minion("new", "3006.27")});
        QCOMPARE(stragglersBelow(fleet.at("master"), fleet, AnsweredVersions()), QStringList{"old"});
        QCOMPARE(stragglersBelow(fleet.at("master"), fleet, std::nullopt), (QStringList{"old", "stranger"}));
    }
};

QTEST_GUILESS_MAIN(MasterProofTest)
#include "master_proof_test.moc"
