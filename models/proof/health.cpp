#include "models/proof/health.h"

#include <algorithm>

namespace saltlift {
namespace {

struct ObservedChange {
    enum class Weight { None, Warning, Unproven, Loss };
    Weight weight = Weight::None;
    Message text;
};

ObservedChange lossOf(const Message &text)
{
    return {ObservedChange::Weight::Loss, text};
}

ObservedChange warningOf(const Message &text)
{
    return {ObservedChange::Weight::Warning, text};
}

/// An observation before the change and now. One of the two may be null.
struct ObservationPair {
    const Observation *before;
    const Observation *now;
    const Observations &allBefore;
    const Observations &allNow;
};

bool isFlapping(const Observation &service)
{
    return service.value == u"young" && service.count > 0;
}

ObservedChange compareService(const ObservationPair &pair)
{
    const Observation *before = pair.before;
    if (!before || before->value == u"failed" || before->value == u"suspended" || isFlapping(*before))
        return {};
    const Observation now = pair.now ? *pair.now : Observation{.value = "stopped"};
    const bool runsIntermittently = before->value == u"job" || before->value == u"on-demand";
    if (now.value == u"failed") {
        const Message text = MESSAGE("service-failed", "%1 ran before, and has failed.").arg(before->name);
        // A job, or a unit that serves one connection, can fail at any time for reasons of its own.
        return before->value == u"job" || (runsIntermittently && before->name.contains('@')) ? warningOf(text)
                                                                                             : lossOf(text);
    }
    if (runsIntermittently)
        return {};
    // A service that was "active" had no process that could exit, so something else must have ended it.
    if (now.value == u"stopped" || (before->value == u"active" && (now.value == u"exited" || now.value == u"finished")))
        return lossOf(MESSAGE("service-stopped", "%1 ran before, and is stopped.").arg(before->name));
    if (now.value == u"suspended")
        return lossOf(MESSAGE("service-suspended", "%1 ran before, and its process is suspended.").arg(before->name));
    if (now.value == u"exited")
        return warningOf(MESSAGE("service-ended", "%1 ran before, and has ended with no error.").arg(before->name));
    if (now.value == u"passed-over" && before->value != u"active")
        return lossOf(
            MESSAGE("service-condition-fails", "%1 ran before, and a condition of its unit keeps it from starting.")
                .arg(before->name));
    if (now.detail == u"not-at-boot" && before->detail.isEmpty())
        return warningOf(MESSAGE("service-disabled", "%1 would no longer start at boot.").arg(before->name));
    if (now.count <= before->count)
        return {};
    if (isFlapping(now))
        return lossOf(MESSAGE("service-restarts", "%1 keeps ending, and systemd restarts it.").arg(before->name));
    return before->count > 0
               ? ObservedChange()
               : warningOf(MESSAGE("service-restarted", "%1 ended, and systemd restarted it.").arg(before->name));
}

ObservedChange comparePort(const ObservationPair &pair)
{
    if (pair.now || pair.before->value == u"passing" ||
        pair.allNow.find(u"port", QString(pair.before->name).remove(" (loopback)")))
        return {};
    const Message text = MESSAGE("port-closed", "Nothing listens on %1 any more. It was %2.")
                             .arg(pair.before->name, pair.before->detail);
    const Observation *service = pair.allNow.find(u"service", pair.before->detail.section(' ', -1));
    const bool sameBoot = pair.allBefore.ofKind(u"boot") == pair.allNow.ofKind(u"boot");
    // Nobody records why a program that was started by hand has ended.
    const bool mayBeDone = pair.before->value == u"by-hand" || (service && service->value == u"finished");
    return mayBeDone && sameBoot ? warningOf(text) : lossOf(text);
}

ObservedChange compareApi(const ObservationPair &pair)
{
    const auto serves = [](const Observation *observation) {
        return observation && observation->count > 0 && observation->count < 500;
    };
    if (!serves(pair.before) || (serves(pair.now) && (pair.now->count < 400 || pair.before->count >= 400)))
        return {};
    return lossOf(
        pair.now && pair.now->count > 0
            ? MESSAGE("api-status-changed", "salt-api answers on port %1 with HTTP %2, and no longer with %3.")
                  .arg(pair.before->name)
                  .arg(pair.now->count)
                  .arg(pair.before->count)
            : MESSAGE("api-silent", "salt-api no longer answers on port %1.").arg(pair.before->name));
}

// A proxy that answers as the installed Salt has no value, and any other has the version that it runs.
ObservedChange compareProxy(const ObservationPair &pair)
{
    if (!pair.before || (pair.now && pair.now->value.isEmpty()))
        return {};
    return lossOf(pair.now ? MESSAGE("proxy-minion-stale", "The proxy minion %1 still answers as %2.")
                                 .arg(pair.now->name, pair.now->value)
                           : MESSAGE("proxy-minion-silent", "The proxy minion %1 answered before, and no longer does.")
                                 .arg(pair.before->name));
}

ObservedChange compareError(const ObservationPair &pair)
{
    constexpr qint64 fewestRepeats = 3;
    if (pair.before || pair.now->count < fewestRepeats)
        return {};
    const QString daemon = pair.now->name.section(": ", 0, 0);
    const QString error = pair.now->name.section(": ", 1);
    if (pair.now->detail.startsWith(error + ':'))
        return warningOf(
            MESSAGE("new-logged-error", "%1 logs a new error over and over, from %2. Its log has the text.")
                .arg(daemon, pair.now->detail));
    return warningOf(MESSAGE("new-logged-exception", "%1 logs a new error over and over: %2, raised at %3.")
                         .arg(daemon, error, pair.now->detail));
}

// At each start, a daemon sets the mode of its key folder to 700, unless the mode is 750.
bool isModeSetByDaemon(const Observation &before, const Observation &now)
{
    return before.name.section('/', 0, -2) == u"/etc/salt/pki" && !before.value.endsWith(u" 750") &&
           now.value == before.value.section(' ', 0, -2) + " 700";
}

// Changed owners are expected if the install has given a daemon another user.
ObservedChange compareMode(const ObservationPair &pair)
{
    // Missing keys are not reported, since Salt moves them itself.
    if (!pair.now && pair.before->name.startsWith(u"/etc/salt/") && !pair.before->name.contains(u"/pki/") &&
        !pair.allNow.find(u"cut", u"mode"))
        return warningOf(MESSAGE("path-gone", "%1 is gone.").arg(pair.before->name));
    if (!pair.before || !pair.now || pair.before->value == pair.now->value ||
        isModeSetByDaemon(*pair.before, *pair.now) || pair.allBefore.ofKind(u"users") != pair.allNow.ofKind(u"users"))
        return {};
    return lossOf(MESSAGE("mode-changed", "The owner, group or mode of %1 has changed, from %2 to %3.")
                      .arg(pair.now->name, pair.before->value, pair.now->value));
}

qint64 countOf(const Observation *observation)
{
    return observation ? observation->count : 0;
}

ObservedChange compareMine(const ObservationPair &pair)
{
    if (countOf(pair.now) >= countOf(pair.before))
        return {};
    return lossOf(PLURAL_MESSAGE("mine-shrank",
                                 "The mine had %1 from %n minion(s), and now has it from %2. To fill it, run: salt '*' "
                                 "mine.update")
                      .count(pair.before->count)
                      .arg(pair.before->name)
                      .arg(countOf(pair.now)));
}

ObservedChange compareStates(const ObservationPair &pair)
{
    if (countOf(pair.now) >= countOf(pair.before))
        return {};
    return lossOf(PLURAL_MESSAGE("highstate-shrank", "The highstate had %n state(s) from %1, and now has %2.")
                      .count(pair.before->count)
                      .arg(pair.before->name)
                      .arg(countOf(pair.now)));
}

ObservedChange compareCheck(const ObservationPair &pair)
{
    const auto now = CheckResult::in(pair.allNow);
    if (!now || now->passed())
        return {};
    if (countOf(pair.before) == now->exitCode)
        return {ObservedChange::Weight::Unproven,
                MESSAGE("check-still-fails", "Your check fails as it did before. It %1").arg(now->failure())};
    return lossOf(MESSAGE("check-fails", "Your check fails. It %1").arg(now->failure()));
}

struct ObservationRule {
    const char *kind;
    Message name;
    ObservedChange (*compare)(const ObservationPair &);
    enum class Source { Host, Master, Check, Elsewhere } source = Source::Host;
    HealthMoment lastMoment = HealthMoment::Later;
    bool mayRecover = true;
};

using ObservationSource = ObservationRule::Source;
// The rules are ordered so that a cause is reported before its effects.
const QList<ObservationRule> &observationRules()
{
    static const QList<ObservationRule> rules{
        {"service", MESSAGE("health-services", "services"), compareService},
        {"port", MESSAGE("health-ports", "ports"), comparePort},
        {"api", MESSAGE("health-api", "salt-api"), compareApi, ObservationSource::Master},
        {"proxy", MESSAGE("health-proxies", "proxy minions"), compareProxy, ObservationSource::Elsewhere},
        {"mode", MESSAGE("health-modes", "owners and modes"), compareMode, ObservationSource::Host,
         HealthMoment::AfterJob, false},
        {"mine", MESSAGE("health-mine", "the mine"), compareMine, ObservationSource::Master, HealthMoment::AfterJob},
        {"states", MESSAGE("health-states", "the size of the highstate"), compareStates, ObservationSource::Elsewhere,
         HealthMoment::AfterJob, false},
        {"error", MESSAGE("health-errors", "errors in Salt's logs"), compareError},
        {"check", MESSAGE("health-check", "your check"), compareCheck, ObservationSource::Check},
    };
    return rules;
}

void compareKind(const ObservationRule &rule, const Observations &before, const Observations &now,
                 HealthComparison &comparison)
{
    QMap<QString, std::pair<const Observation *, const Observation *>> byName;
    for (const Observation &observation : before.all) {
        if (observation.kind == QLatin1String(rule.kind))
            byName[observation.name].first = &observation;
    }
    for (const Observation &observation : now.all) {
        if (observation.kind == QLatin1String(rule.kind))
            byName[observation.name].second = &observation;
    }
    if (!byName.isEmpty() || rule.source == ObservationSource::Host)
        comparison.compared << rule.name;
    for (const auto &[earlier, later] : std::as_const(byName)) {
        const ObservedChange change = rule.compare({earlier, later, before, now});
        if (change.weight == ObservedChange::Weight::Warning)
            comparison.warnings << change.text;
        if (change.weight == ObservedChange::Weight::Unproven)
            comparison.unproven << change.text;
        if (change.weight == ObservedChange::Weight::Loss) {
            comparison.losses << Loss{rule.kind + (' ' + (earlier ? earlier : later)->name), change.text};
            comparison.mayRecover &= rule.mayRecover;
        }
    }
}

} // namespace

const Observation *Observations::find(QStringView kind, QStringView name) const
{
    const auto found = std::ranges::find_if(
        all, [&](const Observation &observation) { return observation.kind == kind && observation.name == name; });
    return found == all.end() ? nullptr : &*found;
}

QList<Observation> Observations::ofKind(QStringView kind) const
{
    QList<Observation> some = all;
    some.removeIf([kind](const Observation &observation) { return observation.kind != kind; });
    return some;
}

std::optional<CheckResult> CheckResult::in(const Observations &observations)
{
    const Observation *observation = observations.find(u"check", u"command");
    if (!observation)
        return std::nullopt;
    CheckResult result{static_cast<int>(observation->count)};
    for (const Observation &line : observations.ofKind(u"output"))
        result.output << line.detail;
    return result;
}

Message CheckResult::failure() const
{
    constexpr int timedOut = 124;
    const Message ending = exitCode == timedOut ? MESSAGE("check-timed-out", "did not end in time")
                                                : MESSAGE("check-exits", "exits with %1").arg(exitCode);
    return output.isEmpty() ? ending + '.' : MESSAGE("with-detail", "%1: %2").arg(ending, output.last());
}

Message CheckResult::message() const
{
    const Message ending = passed() ? MESSAGE("check-output-passed", "(passed)")
                                    : MESSAGE("check-output-exit-code", "(exit code %1)").arg(exitCode);
    return join({output.join('\n'), ending}, '\n');
}

QStringList healthKindsToObserve(HealthMoment moment, bool isMaster, bool withCheck)
{
    QStringList kinds;
    for (const ObservationRule &rule : observationRules()) {
        if (moment <= rule.lastMoment &&
            (rule.source == ObservationSource::Host || (rule.source == ObservationSource::Master && isMaster) ||
             (rule.source == ObservationSource::Check && withCheck)))
            kinds << rule.kind;
    }
    return kinds;
}

HealthComparison compareHealth(const Observations &before, const Observations &now, const QStringList &kinds)
{
    HealthComparison comparison;
    for (const ObservationRule &rule : observationRules()) {
        const bool isOwnCheck = rule.source == ObservationSource::Check;
        if (rule.source == ObservationSource::Elsewhere ? !before.covers(rule.kind) : !kinds.contains(rule.kind))
            continue;
        // The operator's check must pass, whether or not it was run before.
        if (!before.covers(rule.kind) && !isOwnCheck)
            comparison.notBefore << rule.name;
        else if (!now.covers(rule.kind))
            comparison.notSeen << rule.name;
        else
            compareKind(rule, before, now, comparison);
    }
    return comparison;
}

Proof proofOf(const HealthComparison &comparison)
{
    constexpr qsizetype mostLosses = 50;
    if (!comparison.losses.isEmpty()) {
        Messages texts;
        QStringList subjects;
        for (const Loss &loss : comparison.losses) {
            texts << loss.text;
            subjects << loss.subject;
        }
        texts = distinct(texts);
        if (const auto more = static_cast<int>(texts.size() - mostLosses); more > 0)
            texts = texts.first(mostLosses) << PLURAL_MESSAGE("and-more-sentences", "And %n more.").count(more);
        return {ProofKind::Health, ProofState::Failed, join(texts), false, subjects};
    }
    if (!comparison.notSeen.isEmpty()) {
        return {ProofKind::Health, ProofState::Missing,
                MESSAGE("health-kinds-not-seen", "These could not be looked at after the change: %1.")
                    .arg(join(comparison.notSeen, ", "))};
    }
    if (!comparison.unproven.isEmpty())
        return {ProofKind::Health, ProofState::Missing, join(comparison.unproven), true};
    const Message text = MESSAGE("health-compared", "Compared: %1.").arg(join(comparison.compared, ", "));
    return {ProofKind::Health, ProofState::Passed,
            comparison.notBefore.isEmpty()
                ? text
                : text + ' ' + MESSAGE("not-checked", "Not checked: %1.").arg(join(comparison.notBefore, ", "))};
}

} // namespace saltlift
