#include "app/rollout/master_check.h"

#include "models/proofs.h"
#include "models/salt_releases.h"
#include "models/text.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

MasterCheck::MasterCheck(RunContext &run, int index, QObject *parent, Done done, Seconds headStart)
    : HostTask(run, index, parent), m_done(std::move(done)), m_before(hostRun().baseline.value_or(Baseline())),
      m_ids(m_before.answering), m_deadline(run.patience().answer + headStart)
{
    const Facts &facts = *record().facts();
    if (facts.running(Role::Minion) && run.fleet().hasAccepted(name(), facts.minionId))
        m_ids << facts.minionId;
}

void MasterCheck::begin()
{
    masterClient().takeSnapshot(planned().host, m_ids, m_before.pillarKeys.keys(),
                                [this](const HostReply<BusSnapshot> &snapshot) {
                                    if (snapshot)
                                        hearElsewhere(*snapshot);
                                    else
                                        retry({ProofKind::Answer, ProofState::Missing, snapshot.error().message});
                                });
}

// A failover minion may have moved to another of its masters while this one restarted.
void MasterCheck::hearElsewhere(const BusSnapshot &snapshot)
{
    const QSet<QString> expected(m_before.answering.begin(), m_before.answering.end());
    QStringList roamers;
    for (const HostRecord *minion : m_run.fleet().minionsOf(name())) {
        const QString id = minion->facts() ? minion->facts()->minionId : QString();
        if (minion->masters.size() > 1 && expected.contains(id) && !snapshot.answers.contains(id))
            roamers << minion->host.name;
    }
    m_run.scanner.hear(roamers, [=, this] {
        BusSnapshot all = snapshot;
        for (const QString &roamer : roamers) {
            if (const HostRecord &minion = m_run.fleet().at(roamer); minion.seen.hearing == Hearing::Answers)
                all.baseline.answering << minion.facts()->minionId;
        }
        judge(all);
    });
}

void MasterCheck::judge(const BusSnapshot &snapshot)
{
    if (const QString lost = regression(m_before, snapshot.baseline); !lost.isEmpty())
        return retry({ProofKind::Answer, ProofState::Failed, lost});
    if (snapshot.answers.isEmpty() && snapshot.baseline.files.isEmpty())
        return retry({ProofKind::Answer, ProofState::Failed, Tr::tr("The master is up, but gives no answer.")});
    refreshGrains(snapshot.answers, [=, this] {
        m_done({ProofKind::Answer, ProofState::Passed,
                Tr::tr("Minions answering through it: %1").arg(snapshot.answers.size())},
               snapshot.answers);
    });
}

void MasterCheck::retry(const Proof &proof)
{
    if (m_deadline.hasExpired())
        return m_done(proof, {});
    m_run.progress(name(), -1, proof.detail);
    QTimer::singleShot(1s, this, &MasterCheck::begin);
}

void MasterCheck::refreshGrains(const Answers &answers, const Then &done)
{
    const auto from = planned().from.release();
    const auto to = planned().to.release();
    if (!from || !to || (from->line < firstLineWithNewGrainsCache) == (to->line < firstLineWithNewGrainsCache))
        return done();
    masterClient().tell(
        planned().host, "saltutil.refresh_grains", answers.keys(), [=, this](const HostReply<QStringList> &missed) {
            const QString text = !missed ? Tr::tr("The grains were not refreshed: %1").arg(missed.error().message)
                                 : missed->isEmpty()
                                     ? Tr::tr("Its minions have refreshed their grains.")
                                     : Tr::tr("These minions did not refresh their grains: %1.").arg(someOf(*missed));
            m_run.journal.record({.kind = EventKind::Noted, .host = name(), .text = text});
            done();
        });
}

} // namespace saltlift
