#include "models/plan/waves/waves.h"

#include "models/base/tr.h"
#include "models/findings/diagnose.h"
#include "models/plan/checks/old_packages.h"
#include "models/plan/waves/named_waves.h"

#include <algorithm>

namespace saltlift {

namespace {

/// How useful a minion is as a canary, the best first. Among those that answer, one that can roll back by itself is the
/// safest.
enum class CanaryRank { Answers, NoAutoRollback, Up, Broken, Stopped };

struct Candidate {
    QString name;
    QString kind;
    CanaryRank rank = CanaryRank::Answers;
    qsizetype namedWave = 0;
};

using Candidates = QList<Candidate>;

CanaryRank canaryRankOf(const PlannedHost &planned, const HostRecord &record, RunKind kind)
{
    const Unit *agent = record.facts()->unit(Role::Minion);
    const bool willBeStarted =
        agent && (agent->stoppedByInstall || (kind == RunKind::Rollback && agent->exitedByItself));
    if (!agent || (agent->activity != Activity::Active && isSwitchedOff(*agent)) ||
        (agent->activity == Activity::Stopped && !willBeStarted))
        return CanaryRank::Stopped;
    if (record.has(Severity::Error))
        return CanaryRank::Broken;
    if (record.seen.ping != PingResult::Answers)
        return CanaryRank::Up;
    return lacksAutoRollback(planned) ? CanaryRank::NoAutoRollback : CanaryRank::Answers;
}

QString kindOf(const PlannedHost &planned, const Facts &facts)
{
    return QStringList{facts.osId, facts.osRelease, idOf(planned.manager), planned.from.text(), planned.to.text()}.join(
        ' ');
}

// Moves the candidates for which `wanted` is true out of `rest`. It calls `wanted` in their order.
template <typename Wanted>
Candidates take(Candidates &rest, Wanted wanted)
{
    Candidates taken;
    Candidates left;
    for (const Candidate &candidate : std::as_const(rest))
        (wanted(candidate) ? taken : left) << candidate;
    rest = left;
    return taken;
}

// A host that the operator has moved stays where they put it.
Candidates takeBestCanaries(Candidates &rest, qsizetype count, const PlanOptions &options)
{
    Candidates ranked = rest;
    std::ranges::stable_sort(ranked, {}, [&](const Candidate &candidate) {
        return std::pair(options.moves.contains(candidate.name), candidate.rank);
    });
    QSet<QString> names;
    for (const Candidate &candidate : ranked.mid(0, count))
        names << candidate.name;
    return take(rest, [&](const Candidate &candidate) { return names.contains(candidate.name); });
}

Candidates takeOtherKinds(Candidates &rest, const Candidates &first, const PlanOptions &options)
{
    QHash<QString, Candidate> best;
    for (const Candidate &candidate : std::as_const(rest)) {
        const auto known = best.constFind(candidate.kind);
        if (candidate.rank < CanaryRank::Stopped && !options.moves.contains(candidate.name) &&
            (known == best.cend() || candidate.rank < known->rank))
            best.insert(candidate.kind, candidate);
    }
    for (const Candidate &candidate : first)
        best.remove(candidate.kind);
    return take(rest, [&](const Candidate &candidate) { return best.value(candidate.kind).name == candidate.name; });
}

Wave waveOf(const Candidates &candidates, bool canary = false)
{
    Wave wave{.canary = canary};
    for (const Candidate &candidate : candidates)
        wave.hosts << candidate.name;
    return wave;
}

// Each wave has twice as many hosts as all earlier waves together. A smaller remainder joins the last wave.
QList<Wave> automaticWaves(Candidates first, Candidates rest, const PlanOptions &options)
{
    const qsizetype total = first.size() + rest.size();
    first << take(rest, [&](const Candidate &candidate) { return options.moves.value(candidate.name) == 1; });
    if (first.isEmpty())
        first = takeBestCanaries(rest, 1, options);
    QList<Wave> waves{waveOf(first, true)};
    if (const Candidates others = takeOtherKinds(rest, first, options); !others.isEmpty())
        waves << waveOf(others, true);
    for (qsizetype assigned = 0; assigned < rest.size();) {
        const qsizetype left = rest.size() - assigned;
        const qsizetype size = 2 * (total - left);
        waves << waveOf(rest.mid(assigned, left < 2 * size ? left : size));
        assigned += waves.last().hosts.size();
    }
    return waves;
}

QList<Wave> sizedWaves(const Candidates &first, Candidates rest, const PlanOptions &options)
{
    const qsizetype total = first.size() + rest.size();
    QList<Wave> waves;
    if (!first.isEmpty())
        waves << waveOf(first);
    for (const Amount &amount : options.waves + QList<Amount>{{100, true}}) {
        if (rest.isEmpty())
            break;
        const qsizetype size = amount.of(total);
        const bool canaries = waves.isEmpty();
        waves << waveOf(canaries ? takeBestCanaries(rest, size, options) : rest.mid(0, size));
        if (!canaries)
            rest = rest.mid(size);
    }
    return waves;
}

// A kind of host gets its canary in the first wave that has that kind, and no host goes before its wave.
QList<Wave> wavesByName(const Candidates &first, Candidates rest, const PlanOptions &options)
{
    QList<Wave> waves{waveOf(first, true)};
    Candidates tried = first;
    for (qsizetype index = 0; index <= options.namedWaves.size(); ++index) {
        Candidates own = take(rest, [index](const Candidate &candidate) { return candidate.namedWave == index; });
        const Candidates canaries = takeOtherKinds(own, tried, options);
        tried << canaries;
        for (Wave wave : {waveOf(canaries, true), waveOf(own)}) {
            wave.name = options.namedWaves.value(index).name;
            waves << wave;
        }
    }
    waves.removeIf([](const Wave &wave) { return wave.hosts.isEmpty(); });
    return waves;
}

QList<Wave> minionWaves(Candidates rest, const QSet<QString> &canaries, const PlanOptions &options)
{
    if (rest.isEmpty())
        return {};
    Candidates first = take(rest, [&](const Candidate &candidate) {
        return canaries.contains(candidate.name) && candidate.rank != CanaryRank::Stopped;
    });
    const bool automatic = options.waves.isEmpty();
    const bool named = !options.namedWaves.isEmpty();
    if (first.isEmpty() && !options.canaries.isEmpty() && !named)
        first = takeBestCanaries(rest, 1, options);
    const QList<Wave> waves = named       ? wavesByName(first, rest, options)
                              : automatic ? automaticWaves(first, rest, options)
                                          : sizedWaves(first, rest, options);
    QList<Wave> moved(waves.size());
    for (qsizetype i = 0; i < waves.size(); ++i) {
        moved[i].canary = waves.at(i).canary;
        moved[i].name = waves.at(i).name;
        for (const QString &name : waves.at(i).hosts) {
            const qsizetype wave = options.moves.value(name, static_cast<int>(i) + 1);
            moved.resize(std::max(moved.size(), wave));
            moved[wave - 1].hosts << name;
            moved[wave - 1].number = static_cast<int>(wave);
        }
    }
    moved.removeIf([](const Wave &wave) { return wave.hosts.isEmpty(); });
    moved.first().canary |= automatic || (moved.size() > 1 && (!canaries.isEmpty() || !options.waves.isEmpty()));
    return moved;
}

QList<Wave> provingWaves(const QList<const PlannedHost *> &hosts, const QSet<QString> &blocking)
{
    QList<Wave> waves;
    Wave canaries{.canary = true, .onlyProves = true};
    Wave others{.onlyProves = true};
    for (const PlannedHost *planned : hosts) {
        const QString &name = planned->host.name;
        if (planned->stage != Stage::Minions)
            waves << Wave{.stage = planned->stage, .hosts = {name}, .onlyProves = true};
        else
            (blocking.contains(name) ? canaries : others).hosts << name;
    }
    waves << canaries << others;
    waves.removeIf([](const Wave &wave) { return wave.hosts.isEmpty(); });
    return waves;
}

void setGates(QList<Wave> &waves)
{
    const Wave *previous = nullptr;
    for (Wave &wave : waves) {
        if (wave.onlyProves && !wave.canary)
            continue;
        wave.gated =
            previous && !wave.onlyProves && (wave.stage == Stage::Minions || previous->stage == Stage::Minions);
        previous = &wave;
    }
}

} // namespace

void assignWaves(Plan &plan, const Fleet &fleet, const QSet<QString> &blocking, WaveOrder order)
{
    QList<Wave> masters;
    QSet<QString> afterAJob;
    Candidates minions;
    const WaveMatcher named(plan.options.namedWaves, fleet);
    QList<const PlannedHost *> provenFirst;
    QList<const PlannedHost *> provenAfterMasters;
    for (PlannedHost &planned : plan.hosts) {
        const QString &name = planned.host.name;
        const bool canary = plan.options.canaries.contains(name);
        if (planned.intent != Intent::Change)
            continue;
        if (planned.onlyProves()) {
            const bool late =
                std::ranges::any_of(planned.needs, [&](const QString &need) { return afterAJob.contains(need); });
            if (late && planned.stage != Stage::Minions) {
                masters << Wave{.stage = planned.stage, .hosts = {name}, .onlyProves = true};
                afterAJob << name;
            } else {
                (late ? provenAfterMasters : provenFirst) << &planned;
            }
        } else if (planned.stage == Stage::Minions) {
            const HostRecord &record = fleet.at(name);
            const QString kind = kindOf(planned, *record.facts());
            minions << Candidate{name, !minions.isEmpty() && minions.last().kind == kind ? minions.last().kind : kind,
                                 canaryRankOf(planned, record, plan.kind)};
            minions.last().namedWave = named.waveOf(name);
            if (minions.last().rank != CanaryRank::Stopped)
                planned.canaryFor = minions.last().kind;
            else if (canary)
                planned.checks << Check{"canary", Verdict::Warn,
                                        MESSAGE("stopped-host-is-no-canary",
                                                "The host's agent is stopped, so the host cannot be a canary."),
                                        MESSAGE("another-canary", "Another minion is the canary instead.")};
        } else {
            masters << Wave{planned.stage, {name}};
            afterAJob << name;
        }
    }
    const QSet<QString> canaries = blocking + QSet<QString>(plan.options.canaries.begin(), plan.options.canaries.end());
    const QList<Wave> rest = minionWaves(minions, canaries, plan.options);
    plan.waves = provingWaves(provenFirst, blocking) +
                 (order == WaveOrder::MinionsFirst ? rest + masters
                                                   : masters + provingWaves(provenAfterMasters, blocking) + rest);
    setGates(plan.waves);
}

} // namespace saltlift
