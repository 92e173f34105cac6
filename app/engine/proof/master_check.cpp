#include "app/engine/proof/master_check.h"

#include "models/findings/silence.h"
#include "models/plan/overrides.h"
#include "models/run/evidence/master_pings.h"
#include "models/run/evidence/syndic_proof.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

Task<BusSnapshot> askBus(RunContext &run, RunHost master, const SnapshotRequest &request, bool hasBaseline)
{
    if (hasBaseline) {
        const auto snapshot = co_await run.masters.takeSnapshot(master.planned().host, request);
        co_return snapshot ? *snapshot : BusSnapshot{.problem = snapshot.error().message};
    }
    const auto answers = co_await run.masters.askVersions(master.planned().host, request.ids);
    co_return answers
        ? BusSnapshot{*answers}
        : BusSnapshot{
              .problem =
                  MESSAGE("master-question-failed", "The master could not be asked: %1").arg(answers.error().message)};
}

Task<> askFailoverMinions(RunContext &run, RunHost master, MasterEvidence &evidence, int pass)
{
    const QStringList silent = silentFailoverMinions(master, evidence);
    co_await run.scanner.ping(silent);
    for (const QString &name : silent) {
        if (const HostRecord &minion = run.fleet().at(name); minion.seen.ping == PingResult::Answers)
            evidence.addElsewhere(minion.facts()->minionId);
    }
    const HostRecord *minion = evidence.anyAnswered() ? nullptr : minionToSignIn(master, pass);
    if (!minion)
        co_return;
    const QString name = minion->host.name;
    const auto signedIn = co_await run.masters.signIn(minion->host, run.fleet().nameFor(*minion, master.name()));
    if (signedIn && *signedIn)
        evidence.addSignIn(name);
}

Task<Proof> withForwarding(RunContext &run, RunHost host, Proof proof, AnsweredVersions answers)
{
    const ForwardingQuestion question = forwardingQuestion(host, answers);
    if (proof.state != ProofState::Passed || question.ids.isEmpty())
        co_return proof;
    for (const QString &master : question.masters) {
        const auto forwarded = co_await run.masters.askVersions(run.fleet().at(master).host, question.ids);
        if (forwarded && !forwarded->isEmpty())
            co_return proof;
    }
    co_return unforwardedProof(host, question);
}

Task<> refreshGrains(RunContext &run, RunHost master, QStringList ids)
{
    const auto missed = co_await run.masters.tell(master.planned().host, ids, "saltutil.refresh_grains");
    run.journal.note(
        master.name(),
        !missed ? MESSAGE("grains-not-refreshed", "The grains were not refreshed: %1").arg(missed.error().message)
        : missed->isEmpty()
            ? MESSAGE("grains-refreshed", "The master's minions have refreshed their grains.")
            : MESSAGE("grains-refresh-missed", "These minions did not refresh their grains: %1.").arg(listOf(*missed)));
}

} // namespace

Task<MasterVerdict> checkMaster(RunContext &run, RunHost master, const std::optional<Baseline> &before, Seconds timeout)
{
    const Instant deadline = run.clock.after(timeout);
    const QStringList itself(master.name());
    MasterEvidence evidence(before);
    // An operator who accepted the block "provable" already knows that no minion will answer.
    const bool mayGoUnanswered = hasAccepted(master.planned(), u"provable") ||
                                 Overrides::of(run.plan(), master.planned()).excuses(ProofKind::Answer, master.name());
    for (int pass = 0;; ++pass) {
        const SnapshotRequest request{idsForMasterCheck(master, evidence, pass == 0), evidence.pillarIds(),
                                      evidence.wantsServed()};
        const BusSnapshot snapshot = co_await askBus(run, master, request, before.has_value());
        evidence.add(snapshot);
        co_await askFailoverMinions(run, master, evidence, pass);
        // The probe reads the master's current keys, for the comparison with the baseline.
        if (before)
            co_await run.scanner.probeMasters(itself);

        const HostRecord &record = master.record();
        const Proof asMaster = record.facts()
                                   ? evidence.proof(*record.facts(), mayGoUnanswered)
                                   : Proof{ProofKind::Answer, ProofState::Missing, record.seen.error->message};
        const bool nobodyToAsk = !before && canBeAsked(record) && acceptedIdsNotDown(record, run.fleet()).isEmpty();
        const Proof proof = co_await withForwarding(run, master, asMaster, evidence.answers());
        const bool passed = proof.state == ProofState::Passed;
        if (passed && needsFreshGrains(master))
            co_await refreshGrains(run, master, evidence.answers().keys());
        // The first pass can start before the minions are back and use up a short time limit, so a second one follows.
        if (passed || nobodyToAsk || (pass > 0 && (proof.excused || run.clock.hasPassed(deadline))))
            co_return MasterVerdict{proof, evidence.answers()};
        run.progress(master.name(), -1, proof.detail);
        // The pause grows because each pass makes the master render pillar, and it may be overloaded already.
        co_await run.clock.sleep(Seconds(std::min(pass + 1, 5)));
    }
}

} // namespace saltlift
