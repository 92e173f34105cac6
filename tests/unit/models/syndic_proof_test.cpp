#include "made_hosts.h"

#include "models/run/evidence/syndic_proof.h"

#include <QTest>

using namespace made;

class SyndicProofTest : public QObject
{
    Q_OBJECT

    static QList<Facts> estate()
    {
        Facts syndic = master("syndic", "3006.26", {"top"});
        addRole(syndic, Role::Syndic);
        return {master("top", "3006.26"), syndic, minion("leaf", "3006.26", {"syndic"}),
                minion("both", "3006.26", {"syndic", "top"})};
    }

    const RunState m_state{Run{"run", planFor(estate(), {})}};
    const AnsweredVersions m_answers{{"leaf", Version("3006.26")}, {"both", Version("3006.26")}};

private slots:
    void onlyAMinionThatTheTopCannotReachItselfProvesASyndic()
    {
        const Fleet fleet = fleetOf(estate());
        const RunHost syndic{m_state, fleet, m_state.indexOf("syndic")};
        const ForwardingQuestion question = forwardingQuestion(syndic, m_answers);
        QCOMPARE(question.ids, QStringList{"leaf"});
        QCOMPARE(question.masters, QStringList{"top"});
        QCOMPARE(unforwardedProof(syndic, question).state, ProofState::Failed);
        QVERIFY(forwardingQuestion({m_state, fleet, m_state.indexOf("top")}, m_answers).ids.isEmpty());
    }

    void aTopThatIsDownLeavesTheSyndicUnproven()
    {
        QList<Facts> all = estate();
        all.first().units.last().activity = Activity::Stopped;
        const Fleet fleet = fleetOf(all);
        const RunHost syndic{m_state, fleet, m_state.indexOf("syndic")};
        const Proof proof = unforwardedProof(syndic, forwardingQuestion(syndic, m_answers));
        QCOMPARE(proof.state, ProofState::Missing);
        QVERIFY(!proof.excused);
    }
};

QTEST_GUILESS_MAIN(SyndicProofTest)
#include "syndic_proof_test.moc"
