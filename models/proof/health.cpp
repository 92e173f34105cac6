#include "models/proof/health.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QHash>

#include <algorithm>
#include <array>

namespace saltlift {
namespace {

struct SignChange {
    enum class Weight { None, Warning, Unproven, Loss };
    Weight weight = Weight::None;
    QString text;
};

SignChange lossOf(const QString &text)
{
    return {SignChange::Weight::Loss, text};
}

SignChange warningOf(const QString &text)
{
    return {SignChange::Weight::Warning, text};
}

/// A sign before and now. One of the two may be null.
struct SignPair {
    const Observation *before;
    const Observation *now;
    const Observations &allBefore;
    const Observations &allNow;
};

bool isFlapping(const Observation &service)
{
    return service.value == u"young" && service.count > 0;
}

SignChange compareService(const SignPair &pair)
{
    const Observation *before = pair.before;
    if (!before || before->value == u"failed" || before->value == u"suspended" || isFlapping(*before))
        return {};
    const Observation now = pair.now ? *pair.now : Observation{.value = "stopped"};
    const bool comesAndGoes = before->value == u"job" || before->value == u"on-demand";
    if (now.value == u"failed") {
        const QString text = Tr::tr("%1 ran before, and has failed.").arg(before->name);
        // A job, and a unit that serves one connection, can fail on any day.
        return before->value == u"job" || (comesAndGoes && before->name.contains('@')) ? warningOf(text) : lossOf(text);
    }
    if (comesAndGoes)
        return {};
    // What has no process cannot end by itself.
    if (now.value == u"stopped" || (before->value == u"active" && (now.value == u"exited" || now.value == u"finished")))
        return lossOf(Tr::tr("%1 ran before, and is stopped.").arg(before->name));
    if (now.value == u"suspended")
        return lossOf(Tr::tr("%1 ran before, and its process is suspended.").arg(before->name));
    if (now.value == u"exited")
        return warningOf(Tr::tr("%1 ran before, and has ended with no error.").arg(before->name));
    if (now.value == u"passed-over" && before->value != u"active")
        return lossOf(Tr::tr("%1 ran before, and a condition of its unit keeps it from starting.").arg(before->name));
    if (now.detail == u"not-at-boot" && before->detail.isEmpty())
        return warningOf(Tr::tr("%1 would no longer start at boot.").arg(before->name));
    if (now.count <= before->count)
        return {};
    if (isFlapping(now))
        return lossOf(Tr::tr("%1 keeps ending, and systemd restarts it.").arg(before->name));
    return before->count > 0 ? SignChange()
                             : warningOf(Tr::tr("%1 ended, and systemd restarted it.").arg(before->name));
}

SignChange comparePort(const SignPair &pair)
{
    if (pair.now || pair.before->value == u"passing" ||
        pair.allNow.find(u"port", QString(pair.before->name).remove(" (loopback)")))
        return {};
    const QString text =
        Tr::tr("Nothing listens on %1 any more. It was %2.").arg(pair.before->name, pair.before->detail);
    const Observation *service = pair.allNow.find(u"service", pair.before->detail.section(' ', -1));
    const bool sameBoot = pair.allBefore.ofKind(u"boot") == pair.allNow.ofKind(u"boot");
    // Nobody records why a program that was started by hand has ended.
    const bool mayBeDone = pair.before->value == u"by-hand" || (service && service->value == u"finished");
    return mayBeDone && sameBoot ? warningOf(text) : lossOf(text);
}

SignChange compareApi(const SignPair &pair)
{
    const auto serves = [](const Observation *sign) { return sign && sign->count > 0 && sign->count < 500; };
    if (!serves(pair.before) || (serves(pair.now) && (pair.now->count < 400 || pair.before->count >= 400)))
        return {};
    return lossOf(pair.now && pair.now->count > 0
                      ? Tr::tr("salt-api answers on port %1 with HTTP %2, and no longer with %3.")
                            .arg(pair.before->name)
                            .arg(pair.now->count)
                            .arg(pair.before->count)
                      : Tr::tr("salt-api no longer answers on port %1.").arg(pair.before->name));
}

// A proxy that answers as the installed Salt has no value, and any other has the version that it runs.
SignChange compareProxy(const SignPair &pair)
{
    if (!pair.before || (pair.now && pair.now->value.isEmpty()))
        return {};
    return lossOf(pair.now ? Tr::tr("The proxy minion %1 still answers as %2.").arg(pair.now->name, pair.now->value)
                           : Tr::tr("The proxy minion %1 answered before, and no longer does.").arg(pair.before->name));
}

SignChange compareError(const SignPair &pair)
{
    constexpr qint64 overAndOver = 3;
    if (pair.before || pair.now->count < overAndOver)
        return {};
    const QString daemon = pair.now->name.section(": ", 0, 0);
    const QString error = pair.now->name.section(": ", 1);
    if (pair.now->detail.startsWith(error + ':'))
        return warningOf(
            Tr::tr("%1 logs a new error over and over, from %2. Its log has the text.").arg(daemon, pair.now->detail));
    return warningOf(
        Tr::tr("%1 logs a new error over and over: %2, raised at %3.").arg(daemon, error, pair.now->detail));
}

// At each start, a daemon gives its folder of keys the mode 700, unless that has 750.
bool isClosedByDaemon(const Observation &before, const Observation &now)
{
    return before.name.section('/', 0, -2) == u"/etc/salt/pki" && !before.value.endsWith(u" 750") &&
           now.value == before.value.section(' ', 0, -2) + " 700";
}

// A daemon that the install has given another user needs other owners.
SignChange compareMode(const SignPair &pair)
{
    // Salt moves its own keys about.
    if (!pair.now && pair.before->name.startsWith(u"/etc/salt/") && !pair.before->name.contains(u"/pki/") &&
        !pair.allNow.find(u"cut", u"mode"))
        return warningOf(Tr::tr("%1 is gone.").arg(pair.before->name));
    if (!pair.before || !pair.now || pair.before->value == pair.now->value ||
        isClosedByDaemon(*pair.before, *pair.now) || pair.allBefore.ofKind(u"users") != pair.allNow.ofKind(u"users"))
        return {};
    return lossOf(Tr::tr("The owner, group or mode of %1 has changed, from %2 to %3.")
                      .arg(pair.now->name, pair.before->value, pair.now->value));
}

qint64 countOf(const Observation *sign)
{
    return sign ? sign->count : 0;
}

SignChange compareMine(const SignPair &pair)
{
    if (countOf(pair.now) >= countOf(pair.before))
        return {};
    return lossOf(Tr::tr("The mine had %1 from %n minion(s), and now has it from %2. To fill it, run: salt '*' "
                         "mine.update",
                         nullptr, static_cast<int>(pair.before->count))
                      .arg(pair.before->name)
                      .arg(countOf(pair.now)));
}

SignChange compareStates(const SignPair &pair)
{
    if (countOf(pair.now) >= countOf(pair.before))
        return {};
    return lossOf(
        Tr::tr("The highstate had %n state(s) from %1, and now has %2.", nullptr, static_cast<int>(pair.before->count))
            .arg(pair.before->name)
            .arg(countOf(pair.now)));
}

SignChange compareCheck(const SignPair &pair)
{
    const auto now = CheckResult::in(pair.allNow);
    if (!now || now->passed())
        return {};
    if (countOf(pair.before) == now->exitCode)
        return {SignChange::Weight::Unproven, Tr::tr("Your check fails as it did before. It %1").arg(now->failure())};
    return lossOf(Tr::tr("Your check fails. It %1").arg(now->failure()));
}

struct SignRule {
    const char *kind;
    const char *name; ///< For people.
    SignChange (*compare)(const SignPair &);
    enum class Source { Host, Master, Check, Elsewhere } source = Source::Host;
    HealthMoment until = HealthMoment::Later;
    bool mayRecover = true;
};

using SignSource = SignRule::Source;
// Causes come before what follows from them.
constexpr std::array observationRules{
    SignRule{"service", QT_TRANSLATE_NOOP("saltlift::Tr", "services"), compareService},
    SignRule{"port", QT_TRANSLATE_NOOP("saltlift::Tr", "ports"), comparePort},
    SignRule{"api", QT_TRANSLATE_NOOP("saltlift::Tr", "salt-api"), compareApi, SignSource::Master},
    SignRule{"proxy", QT_TRANSLATE_NOOP("saltlift::Tr", "proxy minions"), compareProxy, SignSource::Elsewhere},
    SignRule{"mode", QT_TRANSLATE_NOOP("saltlift::Tr", "owners and modes"), compareMode, SignSource::Host,
             HealthMoment::AfterJob, false},
    SignRule{"mine", QT_TRANSLATE_NOOP("saltlift::Tr", "the mine"), compareMine, SignSource::Master,
             HealthMoment::AfterJob},
    SignRule{"states", QT_TRANSLATE_NOOP("saltlift::Tr", "the size of the highstate"), compareStates,
             SignSource::Elsewhere, HealthMoment::AfterJob, false},
    SignRule{"error", QT_TRANSLATE_NOOP("saltlift::Tr", "errors in Salt's logs"), compareError},
    SignRule{"check", QT_TRANSLATE_NOOP("saltlift::Tr", "your check"), compareCheck, SignSource::Check},
};

void compareKind(const SignRule &rule, const Observations &before, const Observations &now,
                 HealthComparison &comparison)
{
    QMap<QString, std::pair<const Observation *, const Observation *>> byName;
    for (const Observation &sign : before.all) {
        if (sign.kind == QLatin1String(rule.kind))
            byName[sign.name].first = &sign;
    }
    for (const Observation &sign : now.all) {
        if (sign.kind == QLatin1String(rule.kind))
            byName[sign.name].second = &sign;
    }
    if (!byName.isEmpty() || rule.source == SignSource::Host)
        comparison.compared << Tr::tr(rule.name);
    for (const auto &[earlier, later] : std::as_const(byName)) {
        const SignChange change = rule.compare({earlier, later, before, now});
        if (change.weight == SignChange::Weight::Warning)
            comparison.warnings << change.text;
        if (change.weight == SignChange::Weight::Unproven)
            comparison.unproven << change.text;
        if (change.weight == SignChange::Weight::Loss) {
            comparison.losses << Loss{rule.kind + (' ' + (earlier ? earlier : later)->name), change.text};
            comparison.mayRecover &= rule.mayRecover;
        }
    }
}

} // namespace

const Observation *Observations::find(QStringView kind, QStringView name) const
{
    const auto found =
        std::ranges::find_if(all, [&](const Observation &sign) { return sign.kind == kind && sign.name == name; });
    return found == all.end() ? nullptr : &*found;
}

QList<Observation> Observations::ofKind(QStringView kind) const
{
    QList<Observation> some = all;
    some.removeIf([kind](const Observation &sign) { return sign.kind != kind; });
    return some;
}

std::optional<CheckResult> CheckResult::in(const Observations &observations)
{
    const Observation *sign = observations.find(u"check", u"command");
    if (!sign)
        return std::nullopt;
    CheckResult result{static_cast<int>(sign->count)};
    for (const Observation &line : observations.ofKind(u"output"))
        result.output << line.detail;
    return result;
}

QString CheckResult::failure() const
{
    constexpr int timedOut = 124;
    const QString ending = exitCode == timedOut ? Tr::tr("did not end in time") : Tr::tr("exits with %1").arg(exitCode);
    return output.isEmpty() ? ending + '.' : Tr::tr("%1: %2").arg(ending, output.last());
}

QString CheckResult::text() const
{
    const QString ending = passed() ? Tr::tr("(passed)") : Tr::tr("(exit code %1)").arg(exitCode);
    return (output + QStringList{ending}).join('\n');
}

QStringList kindsToLookAt(HealthMoment moment, bool isMaster, bool withCheck)
{
    QStringList kinds;
    for (const SignRule &rule : observationRules) {
        if (moment <= rule.until &&
            (rule.source == SignSource::Host || (rule.source == SignSource::Master && isMaster) ||
             (rule.source == SignSource::Check && withCheck)))
            kinds << rule.kind;
    }
    return kinds;
}

HealthComparison compareHealth(const Observations &before, const Observations &now, const QStringList &kinds)
{
    HealthComparison comparison;
    for (const SignRule &rule : observationRules) {
        const bool isOwnCheck = rule.source == SignSource::Check;
        if (rule.source == SignSource::Elsewhere ? !before.covers(rule.kind) : !kinds.contains(rule.kind))
            continue;
        // The operator's check must pass, whether or not it was run before.
        if (!before.covers(rule.kind) && !isOwnCheck)
            comparison.notBefore << Tr::tr(rule.name);
        else if (!now.covers(rule.kind))
            comparison.notSeen << Tr::tr(rule.name);
        else
            compareKind(rule, before, now, comparison);
    }
    return comparison;
}

Proof proofOf(const HealthComparison &comparison)
{
    constexpr qsizetype mostLosses = 50;
    if (!comparison.losses.isEmpty()) {
        QStringList texts;
        QStringList subjects;
        for (const Loss &loss : comparison.losses) {
            texts << loss.text;
            subjects << loss.subject;
        }
        texts.removeDuplicates();
        if (const auto more = static_cast<int>(texts.size() - mostLosses); more > 0)
            texts = texts.first(mostLosses) << Tr::tr("And %n more.", nullptr, more);
        return {ProofKind::Health, ProofState::Failed, texts.join(' '), false, subjects};
    }
    if (!comparison.notSeen.isEmpty()) {
        return {ProofKind::Health, ProofState::Missing,
                Tr::tr("These could not be looked at after the change: %1.").arg(comparison.notSeen.join(", "))};
    }
    if (!comparison.unproven.isEmpty())
        return {ProofKind::Health, ProofState::Missing, comparison.unproven.join(' '), true};
    const QString text = Tr::tr("Compared: %1.").arg(comparison.compared.join(", "));
    return {ProofKind::Health, ProofState::Passed,
            comparison.notBefore.isEmpty()
                ? text
                : text + ' ' + Tr::tr("Not checked: %1.").arg(comparison.notBefore.join(", "))};
}

} // namespace saltlift
