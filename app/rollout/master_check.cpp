#include "app/rollout/master_check.h"

#include "models/salt_releases.h"
#include "models/silence.h"
#include "models/text.h"
#include "models/tr.h"

using namespace std::chrono_literals;

namespace saltlift {

MasterCheck::MasterCheck(RunContext &run, int index, const std::optional<Baseline> &before, Seconds patience,
                         QObject *parent, Done done)
    : HostTask(run, index, parent), m_done(std::move(done)), m_hasBaseline(before), m_evidence(before),
      m_deadline(patience)
{}

QStringList MasterCheck::idsToAsk() const
{
    constexpr qsizetype fewAtFirst = 10;
    QStringList ids = m_evidence.silentIds();
    if (!canBeAsked(record()))
        return ids;
    const Facts &facts = *record().facts();
    const bool anyWillDo = ids.isEmpty() && !m_evidence.anyAnswered();
    if (facts.isUp(Role::Minion) && record().masters.contains(name()) &&
        m_run.fleet().hasAccepted(name(), facts.minionId))
        ids << facts.minionId;
    if (anyWillDo && (ids.isEmpty() || m_passes > 0))
        ids << idsWorthAsking(record(), m_run.fleet()).mid(0, m_passes > 0 ? -1 : fewAtFirst);
    ids.removeDuplicates();
    return ids;
}

void MasterCheck::begin()
{
    const QStringList ids = idsToAsk();
    ++m_passes;
    if (!m_hasBaseline) {
        return masterClient().askVersions(planned().host, ids, [this](const HostReply<Answers> &answers) {
            hearElsewhere(
                answers
                    ? BusSnapshot{*answers}
                    : BusSnapshot{.problem = Tr::tr("The master could not be asked: %1").arg(answers.error().message)});
        });
    }
    masterClient().takeSnapshot(planned().host, {ids, m_evidence.pillarIds(), m_evidence.wantsServed()},
                                [this](const HostReply<BusSnapshot> &snapshot) {
                                    hearElsewhere(snapshot ? *snapshot
                                                           : BusSnapshot{.problem = snapshot.error().message});
                                });
}

// A failover minion may have moved to another of its masters while this one restarted.
void MasterCheck::hearElsewhere(const BusSnapshot &snapshot)
{
    m_evidence.add(snapshot);
    const QStringList silent = m_evidence.silentIds();
    const QSet<QString> wanted(silent.begin(), silent.end());
    QStringList roamers;
    for (const HostRecord *minion : m_run.fleet().minionsOf(name())) {
        if (minion->masters.size() > 1 && minion->facts() && wanted.contains(minion->facts()->minionId))
            roamers << minion->host.name;
    }
    m_run.scanner.hear(roamers, {this, [=, this] {
                                     for (const QString &roamer : roamers) {
                                         if (const HostRecord &minion = m_run.fleet().at(roamer);
                                             minion.seen.hearing == Hearing::Answers)
                                             m_evidence.addElsewhere(minion.facts()->minionId);
                                     }
                                     trySignIn();
                                 }});
}

// A failover minion stays with the master that it has, so a standby would never get an answer by waiting.
void MasterCheck::trySignIn()
{
    const auto lookAndJudge = [this] {
        // Its keys are compared as they are now.
        m_run.scanner.glanceAt(m_hasBaseline ? QStringList{name()} : QStringList(), {this, [this] { judge(); }});
    };
    QList<const HostRecord *> roamers =
        m_evidence.anyAnswered() ? QList<const HostRecord *>() : m_run.fleet().minionsOf(name());
    roamers.removeIf([this](const HostRecord *minion) {
        return minion->masters.size() < 2 || minion->has(Severity::Error) ||
               m_run.fleet().nameFor(*minion, name()).isEmpty();
    });
    if (roamers.isEmpty())
        return lookAndJudge();
    const HostRecord &minion = *roamers.at((m_passes - 1) % roamers.size());
    masterClient().signIn(minion.host, m_run.fleet().nameFor(minion, name()),
                          [=, this, host = minion.host.name](const HostReply<bool> &signedIn) {
                              if (signedIn && *signedIn)
                                  m_evidence.addSignIn(host);
                              lookAndJudge();
                          });
}

void MasterCheck::judge()
{
    const Facts *facts = record().facts();
    const Proof proof = facts ? m_evidence.proof(*facts, !m_run.plan().options.overrideReason.isEmpty())
                              : Proof{ProofKind::Answer, ProofState::Missing, record().seen.error->message};
    const bool nobodyToAsk =
        canBeAsked(record()) && !m_hasBaseline && idsWorthAsking(record(), m_run.fleet()).isEmpty();
    if (proof.state == ProofState::Passed)
        return refreshGrains([=, this] { m_done(proof, m_evidence.answers()); });
    if ((proof.excused && m_passes > 1) || nobodyToAsk || m_deadline.hasExpired())
        return m_done(proof, m_evidence.answers());
    m_run.progress(name(), -1, proof.detail);
    QTimer::singleShot(1s, this, &MasterCheck::begin);
}

void MasterCheck::refreshGrains(const Then &done)
{
    const auto from = planned().from.release();
    const auto to = planned().to.release();
    if (hostRun().result || !from || !to ||
        (from->line < firstLineWithNewGrainsCache) == (to->line < firstLineWithNewGrainsCache))
        return done();
    masterClient().tell(planned().host, {"saltutil.refresh_grains"}, m_evidence.answers().keys(),
                        [=, this](const HostReply<QStringList> &missed) {
                            const QString text =
                                !missed ? Tr::tr("The grains were not refreshed: %1").arg(missed.error().message)
                                : missed->isEmpty()
                                    ? Tr::tr("Its minions have refreshed their grains.")
                                    : Tr::tr("These minions did not refresh their grains: %1.").arg(someOf(*missed));
                            m_run.journal.record({.kind = EventKind::Noted, .host = name(), .text = text});
                            done();
                        });
}

} // namespace saltlift
