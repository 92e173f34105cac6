#include "made_hosts.h"

#include "models/change/follow_ups.h"
#include "models/plan/overrides.h"
#include "models/plan/review/unused_options.h"

#include <QTest>

using namespace made;

class OverridesTest : public QObject
{
    Q_OBJECT

    static Check block(const QString &id, const QStringList &subjects)
    {
        return overridable({id, Verdict::Block, "text"}, subjects);
    }

    static PlanOptions overriding(const QMap<QString, QStringList> &accept = {})
    {
        PlanOptions options;
        options.overrideReason = "known";
        options.accept = accept;
        options.hooks.check = "/bin/check";
        return options;
    }

    static Plan planWithFailingChecks(const PlanOptions &options, const QStringList &failing,
                                      const std::optional<AcceptedBlocks> &shown = {})
    {
        const Fleet fleet = askedFleetOf({master("master", "3006.27"), minion("a", "3006.26"), minion("b", "3006.26")});
        PreflightResults preflightResults;
        for (const QString &name : failing)
            preflightResults.risks[name].check = CheckResult{1};
        PlanRequest request = requestFor(fleet, options);
        request.shown = shown;
        return makePlan(fleet, request, preflightResults);
    }

private slots:
    void onlyWhatWasShownIsAccepted()
    {
        const Check shown = Overrides(overriding()).applyTo(block("rehearsal", {"x", "y"}), "a");
        QCOMPARE(shown.verdict, Verdict::Warn);
        const Overrides later(overriding(), AcceptedBlocks{{"a", {shown}}});
        QCOMPARE(later.applyTo(block("rehearsal", {"x"}), "a").verdict, Verdict::Warn);
        QCOMPARE(later.applyTo(block("rehearsal", {"x", "z"}), "a").verdict, Verdict::Block);
        QCOMPARE(later.applyTo(block("rehearsal", {"x"}), "b").verdict, Verdict::Block);
        QCOMPARE(later.applyTo(block("order", {"x"}), "a").verdict, Verdict::Block);
    }

    void someBlocksCannotBeAccepted()
    {
        QCOMPARE(Overrides(overriding()).applyTo(Check{"disk", Verdict::Block}, "a").verdict, Verdict::Block);
        QCOMPARE(Overrides(PlanOptions()).applyTo(block("order", {"x"}), "a").verdict, Verdict::Block);
    }

    void acceptNarrowsByCheckAndHost()
    {
        const Plan plan = planWithFailingChecks(overriding({{"check", {"a"}}}), {"a", "b"});
        QCOMPARE(in(plan, "a").intent, Intent::Change);
        QCOMPARE(checksOf(in(plan, "b"), Verdict::Block), QStringList("check"));
        QCOMPARE(planWithFailingChecks(overriding({{"order", {}}}), {"a", "b"}).jobs(), 0);
    }

    void aSavedPlanAndARetryAcceptNoMoreThanTheFirstPlanDid()
    {
        const Plan first = planWithFailingChecks(overriding(), {"a"});
        const Plan saved = planWithFailingChecks(first.options, {"a", "b"}, acceptedIn(first));
        const Plan retry = planWithFailingChecks(retryOptions(RunState(Run{"run", first})), {"a", "b"});
        for (const Plan &plan : {saved, retry}) {
            QCOMPARE(in(plan, "a").intent, Intent::Change);
            QCOMPARE(checksOf(in(plan, "b"), Verdict::Block), QStringList("check"));
        }
    }

    void aProofIsExcusedOnlyByItsOwnId()
    {
        const Proof crashed{ProofKind::States, ProofState::Missing, "The compile crashed."};
        QVERIFY(!Overrides(overriding()).applyTo(crashed, "a").excused);
        QVERIFY(!Overrides(overriding({{"rehearsal", {}}, {"health", {}}})).applyTo(crashed, "a").excused);
        QVERIFY(!Overrides(overriding({{"states", {"b"}}})).applyTo(crashed, "a").excused);
        QVERIFY(Overrides(overriding({{"states", {"a"}}})).applyTo(crashed, "a").excused);
        QCOMPARE(
            Overrides(overriding({{"answer", {}}})).applyTo(Proof{ProofKind::Answer, ProofState::Failed}, "a").state,
            ProofState::Failed);
    }

    void anExcuseCoversOnlyTheLossesThatItsPlanShowed()
    {
        const auto lost = [](const QStringList &subjects) {
            return Proof{ProofKind::Health, ProofState::Failed, "lost", false, subjects};
        };
        const PlanOptions options = overriding({{"health", {"a"}}});
        const AcceptedBlocks shown{{"a", {*Overrides(options).excuseFor(lost({"x", "y"}), "a")}}};
        const Overrides run(options, shown);
        QVERIFY(run.applyTo(lost({"y"}), "a").excused);
        QVERIFY(!run.applyTo(lost({"x", "z"}), "a").excused);
        QVERIFY(!run.applyTo(Proof{ProofKind::Health, ProofState::Missing, "not looked at"}, "a").excused);
        // A plain retry takes the override over, and must not widen it.
        QCOMPARE(run.excuseFor(lost({"x", "z"}), "a")->subjects, QStringList({"x", "y"}));
    }

    void acceptNeedsAReasonAndAKnownId()
    {
        PlanOptions options = overriding({{"order", {}}});
        QVERIFY(!validate(options));
        QVERIFY(validate(overriding({{"packages", {}}})));
        options.overrideReason.clear();
        QVERIFY(validate(options));
    }

    void anOverrideThatAcceptsNothingIsSaidToHaveNoEffect()
    {
        QCOMPARE(unusedOptions(planWithFailingChecks(overriding(), {"a"})), QStringList());
        QVERIFY(
            unusedOptions(planWithFailingChecks(overriding(), {})).join(' ').startsWith("--override has no effect"));
        QVERIFY(unusedOptions(planWithFailingChecks(overriding({{"check", {"b"}}}), {"a"}))
                    .join(' ')
                    .startsWith("--accept check has no effect"));
    }
};

QTEST_GUILESS_MAIN(OverridesTest)
#include "overrides_test.moc"
