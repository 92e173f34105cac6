#include "models/plan/steps/rehearsal_plan.h"

#include "models/base/tr.h"
#include "models/options/option_writer.h"
#include "models/plan/plan_outline.h"
#include "models/plan/steps/rehearsal_steps.h"
#include "models/rehearsal/state_causes.h"

#include <QCryptographicHash>

#include <algorithm>

namespace saltlift {

namespace {

constexpr qsizetype mostHostsWithoutSampling = 50;
constexpr qsizetype hostsOfEachKind = 3;

bool hasRehearsal(const PlannedHost &planned)
{
    return planned.intent == Intent::Change && does<steps::Rehearse>(planned);
}

// A key that is equal for similar hosts. Empty for a host that must be rehearsed itself.
QString sampleOf(const PlannedHost &planned, const Facts &facts, const PreflightResults &preflightResults)
{
    const QString states = preflightResults.simulations.value(planned.host.name).states;
    if (planned.stage != Stage::Minions || states.isEmpty())
        return {};
    const QStringList parts{facts.osId,
                            facts.osRelease,
                            facts.architecture,
                            QString::number(planned.fromRelease().majorVersion),
                            planned.to.text(),
                            planned.masters.join(' '),
                            facts.pipModules.join(' '),
                            states};
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().first(12);
}

void leaveOutOfSample(PlannedHost &planned)
{
    planned.intent = Intent::LeftOut;
    planned.reason = MESSAGE("has-stand-in", "Others of the same system and states stand in for the host.");
    planned.steps.clear();
    planned.pins.clear();
    planned.checks.clear();
}

Check rehearsalCheckOf(const PlannedHost &planned)
{
    if (!planned.rehearsal) {
        return {"rehearsal", Verdict::Warn, MESSAGE("not-rehearsed-yet", "The upgrade has not been rehearsed yet."),
                MESSAGE("rehearsed-first",
                        "That is done before the first change, and holds back the hosts that would break.")};
    }
    const Rehearsal &rehearsal = *planned.rehearsal;
    if (const auto obstacles = rehearsal.obstacles(); !obstacles.isEmpty()) {
        const Message text =
            MESSAGE("with-detail", "%1: %2").arg(nameOf(rehearsal.verdict()), describe(obstacles, planned.to));
        QStringList subjects;
        for (const StateCause &cause : obstacles)
            subjects << cause.subject();
        subjects.removeDuplicates();
        return overridable({"rehearsal", Verdict::Block, text, remedyFor(obstacles.first())}, subjects);
    }
    QList<StateCause> causes = rehearsal.causes;
    causes.removeIf([](const StateCause &cause) { return cause.effect == Effect::Note; });
    const Message found =
        causes.isEmpty() ? MESSAGE("rehearsal-found-nothing", "The rehearsal found nothing that would break on %1.")
                               .arg(planned.to.text())
                         : describe(causes, planned.to);
    return {"rehearsal", causes.isEmpty() && rehearsal.notChecked.isEmpty() ? Verdict::Pass : Verdict::Warn,
            join({found, coverageOf(rehearsal).sentence()}), causes.isEmpty() ? QString() : remedyFor(causes.first())};
}

// Without the test run, a rehearsal would pass a host that the last one has found to break.
void repeatFailedTestRun(PlannedHost &planned, const PreflightResults &preflightResults)
{
    const QList<StateCause> obstacles = preflightResults.rehearsals.value(planned.host.name).obstacles();
    if (std::ranges::any_of(obstacles, [](const StateCause &cause) { return cause.id == u"test-failed"; }))
        std::ranges::find_if(planned.steps, &Step::is<steps::Rehearse>)->as<steps::Rehearse>()->deep = true;
}

struct Sample {
    qsizetype rehearsed = 0;
    const PlannedHost *standIn = nullptr;

    /// Whether the host is rehearsed itself. If so, it counts towards the sample.
    bool takes(const PlannedHost &planned)
    {
        return planned.rehearsal || planned.sample.isEmpty() || rehearsed++ < hostsOfEachKind;
    }
};

QList<PlannedHost *> hostsWithRehearsal(Plan &plan, const Fleet &fleet, const PreflightResults &preflightResults)
{
    const bool sampled = isSampled(plan);
    QList<PlannedHost *> hosts;
    for (PlannedHost &planned : plan.hosts) {
        if (!hasRehearsal(planned))
            continue;
        hosts << &planned;
        repeatFailedTestRun(planned, preflightResults);
        if (sampled)
            planned.sample = sampleOf(planned, *fleet.at(planned.host.name).facts(), preflightResults);
    }
    return hosts;
}

QHash<QString, Sample> takeResults(const QList<PlannedHost *> &hosts, const PreflightResults &preflightResults)
{
    QHash<QString, Sample> samples;
    for (PlannedHost *planned : hosts) {
        const auto found = preflightResults.rehearsals.constFind(planned->host.name);
        if (found == preflightResults.rehearsals.cend() || found->basis != rehearsalBasis(*planned))
            continue;
        planned->rehearsal = *found;
        Sample &sample = samples[planned->sample];
        ++sample.rehearsed;
        if (!sample.standIn || isBetterRepresentative(*found, *sample.standIn->rehearsal))
            sample.standIn = planned;
    }
    return samples;
}

} // namespace

bool isSampled(const Plan &plan)
{
    const qsizetype hosts = std::ranges::count_if(plan.hosts, hasRehearsal);
    return plan.options.rehearse != Rehearse::All &&
           hosts > (plan.options.rehearse == Rehearse::Sample ? hostsOfEachKind : mostHostsWithoutSampling);
}

void keepOnlySamples(Plan &rehearsal, const Fleet &fleet, const PreflightResults &preflightResults)
{
    QHash<QString, Sample> samples;
    for (PlannedHost *planned : hostsWithRehearsal(rehearsal, fleet, preflightResults)) {
        if (!samples[planned->sample].takes(*planned))
            leaveOutOfSample(*planned);
    }
}

void applyRehearsals(Plan &upgrade, const Fleet &fleet, const PreflightResults &preflightResults,
                     const Overrides &overrides)
{
    const QList<PlannedHost *> hosts = hostsWithRehearsal(upgrade, fleet, preflightResults);
    QHash<QString, Sample> samples = takeResults(hosts, preflightResults);
    for (PlannedHost *planned : hosts) {
        Sample &sample = samples[planned->sample];
        const bool own = sample.takes(*planned);
        planned->rehearseAhead = own && (!planned->rehearsal || !planned->rehearsal->obstacles().isEmpty());
        if (!own && sample.standIn) {
            planned->rehearsal = sample.standIn->rehearsal;
            planned->rehearsal->like = sample.standIn->host.name;
        }
        const Check check = overrides.applyTo(rehearsalCheckOf(*planned), planned->host.name);
        if (check.verdict == Verdict::Block)
            holdBack(*planned, check);
        else
            planned->checks << check;
        // The job rehearses again, and accepts only the problems that the plan has shown.
        if (check.id == overriddenCheck) {
            const auto rehearse = std::ranges::find_if(std::as_const(planned->steps), &Step::is<steps::Rehearse>);
            planned->steps.insert(rehearse, steps::AcceptBreaks{check.subjects});
        }
    }
}

qsizetype hostsToRehearse(const Plan &upgrade)
{
    return std::ranges::count_if(upgrade.hosts, &PlannedHost::rehearseAhead);
}

qsizetype hostsNotRehearsed(const Plan &upgrade)
{
    return std::ranges::count_if(
        upgrade.hosts, [](const PlannedHost &planned) { return planned.rehearseAhead && !planned.rehearsal; });
}

std::optional<Error> checkIsRehearsed(const Plan &upgrade)
{
    if (hostsNotRehearsed(upgrade) == 0)
        return std::nullopt;
    return Error{ErrorId::NotRehearsed, Tr::tr("Some hosts have not been rehearsed, so the upgrade cannot start.")};
}

Plan rehearsalOf(const Plan &upgrade)
{
    Plan plan{.kind = RunKind::Rehearsal,
              .made = upgrade.made,
              .author = upgrade.author,
              .options = optionsOfRehearsal(upgrade.options),
              .parentRun = upgrade.parentRun,
              .fleet = upgrade.fleet,
              .waves = {Wave()},
              .queriedHosts = upgrade.queriedHosts};
    QSet<QString> samples;
    for (const PlannedHost &planned : upgrade.hosts) {
        if (planned.rehearseAhead && !planned.sample.isEmpty())
            samples << planned.sample;
    }
    for (PlannedHost planned : upgrade.hosts) {
        const bool hasOwnResult = planned.rehearsal && planned.rehearsal->like.isEmpty();
        if (!planned.rehearseAhead && (hasOwnResult || !samples.contains(planned.sample))) {
            if (planned.stage != Stage::Minions)
                plan.queriedHosts << planned.host;
            continue;
        }
        planned.intent = Intent::Change;
        planned.reason = {};
        planned.checks.clear();
        planned.needs.clear();
        planned.rehearsal.reset();
        planned.provesStates = planned.provesHealth = false;
        planned.steps.resize(std::ranges::find_if(planned.steps, &Step::is<steps::Rehearse>) - planned.steps.begin() +
                             1);
        planned.steps.last().as<steps::Rehearse>()->stopsJob = false;
        if (std::exchange(planned.rehearseAhead, false))
            plan.waves.first().hosts << planned.host.name;
        else
            leaveOutOfSample(planned);
        plan.hosts << planned;
    }
    return plan;
}

} // namespace saltlift
