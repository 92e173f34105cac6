#include "models/views/details/evidence.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/plan/checks/risk_checks.h"
#include "models/run/labels.h"
#include "models/run/schedule/scheduler.h"
#include "models/views/wording.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

constexpr qsizetype mostNames = 20;

void addFailures(Details &details, const RunState &run)
{
    QMap<std::tuple<Tone, QString, QString>, QStringList> byCause;
    for (int index = 0; index < run.hosts().size(); ++index) {
        const HostRun &host = run.hosts().at(index);
        if (host.wave >= 0 && host.result && !isSuccess(host.result->outcome) && !host.leftOut)
            byCause[{markOf(*host.result), label(*host.result), failureCauseText(*host.result)}]
                << run.plan().hosts.at(index).host.name;
    }
    if (!byCause.isEmpty())
        addDetail(details, Detail::Kind::Heading, Tr::tr("What did not succeed"));
    for (auto entry = byCause.cbegin(); entry != byCause.cend(); ++entry) {
        const auto &[tone, outcome, cause] = entry.key();
        addDetail(details, Detail::Kind::Line, Tr::tr("%1: %2").arg(outcome, someOf(*entry)), tone);
        addDetail(details, Detail::Kind::Aside, cause);
    }
}

// Adds each text once, with the hosts that have it.
void addByText(Details &details, const QString &heading, const QMap<QString, QStringList> &hostsByText,
               Detail::Kind kind, Tone tone)
{
    if (!hostsByText.isEmpty() && !heading.isEmpty())
        addDetail(details, Detail::Kind::Heading, heading);
    qsizetype shown = 0;
    for (auto entry = hostsByText.cbegin(); entry != hostsByText.cend() && shown < mostNames; ++entry, ++shown) {
        addDetail(details, Detail::Kind::Line, someOf(*entry), tone);
        addDetail(details, kind, entry.key());
    }
    if (shown < hostsByText.size())
        addDetail(details, Detail::Kind::Aside,
                  Tr::tr("And %n more.", nullptr, static_cast<int>(hostsByText.size() - shown)));
}

void addHealth(Details &details, const RunState &run)
{
    QMap<QString, QStringList> warnings;
    QMap<QString, QStringList> outputs;
    for (int index = 0; index < run.hosts().size(); ++index) {
        const auto &result = run.hosts().at(index).result;
        const QString &name = run.plan().hosts.at(index).host.name;
        if (!result || run.hosts().at(index).wave < 0)
            continue;
        for (const QString &warning : textsOf(result->warnings))
            warnings[warning] << name;
        for (const Proof &proof : isSuccess(result->outcome) ? result->proofs : QList<Proof>()) {
            if (proof.state == ProofState::Missing)
                warnings[proof.detail.firstLine().text()] << name;
        }
        if (result->check)
            outputs[result->check->message().text()] << name;
    }
    addByText(details, Tr::tr("Warnings"), warnings, Detail::Kind::Aside, Tone::Warning);
    addByText(details, Tr::tr("Your check"), outputs, Detail::Kind::Code, Tone::Note);
}

// What the plan knew of the wave's hosts, and what has happened to them since.
void addRisks(Details &details, const RunState &run, int wave)
{
    QStringList down = run.waves().at(wave).notResponding;
    down.removeIf([&](const QString &name) { return !run.waves().at(wave).waiting.contains(run.indexOf(name)); });
    if (!down.isEmpty())
        addDetail(details, Detail::Kind::Line, Tr::tr("Broken or not responding now: %1.").arg(someOf(down)),
                  Tone::Error);
    if (const QStringList blocked = hostsBlockedByGroupFailures(run, wave); !blocked.isEmpty())
        addDetail(details, Detail::Kind::Line,
                  Tr::tr("Will be skipped, since a host that may be their twin has failed: %1.").arg(someOf(blocked)),
                  Tone::Warning);
    QMap<QString, QStringList> risks;
    for (const int index : run.waves().at(wave).waiting) {
        const PlannedHost &planned = run.plan().hosts.at(index);
        for (const Check &check : planned.checks) {
            if (warnsOfHarm(check) || check.id == u"reboot")
                risks[check.text.text()] << planned.host.name;
        }
    }
    addByText(details, {}, risks, Detail::Kind::Aside, Tone::Warning);
}

void addNextHosts(Details &details, const RunState &run, int wave)
{
    const std::set<int> &waiting = run.waves().at(wave).waiting;
    addDetail(details, Detail::Kind::Heading,
              Tr::tr("Next: %1, with %n host(s)", nullptr, static_cast<int>(waiting.size()))
                  .arg(waveLabel(run.plan(), wave)));
    addRisks(details, run, wave);
    QMap<QString, QStringList> byMove;
    for (const int index : waiting) {
        const PlannedHost &planned = run.plan().hosts.at(index);
        byMove[versionChange(planned.from, planned.to)] << planned.host.name;
    }
    for (auto entry = byMove.cbegin(); entry != byMove.cend(); ++entry) {
        addDetail(details, Detail::Kind::Line, entry.key(), Tone::Upgradable);
        addDetail(details, Detail::Kind::Code, someOf(*entry, mostNames).replace(", ", "\n"));
    }
}

} // namespace

WaveRun sumOf(const QList<WaveRun> &waves)
{
    WaveRun all;
    for (const WaveRun &wave : waves) {
        all.size += wave.size;
        all.succeeded += wave.succeeded;
        all.failed += wave.failed;
        all.safe += wave.safe;
        all.skipped += wave.skipped;
        all.warned += wave.warned;
    }
    return all;
}

QString countsOf(const WaveRun &wave)
{
    const int left = wave.size - wave.succeeded - wave.failed - wave.skipped;
    QStringList counts;
    if (wave.succeeded > 0)
        counts << Tr::tr("%n succeeded", nullptr, wave.succeeded);
    if (wave.warned > 0)
        counts << Tr::tr("%n of them with a warning", nullptr, wave.warned);
    if (wave.failed > wave.safe)
        counts << Tr::tr("%n failed", nullptr, wave.failed - wave.safe);
    if (wave.safe > 0)
        counts << Tr::tr("%n went back", nullptr, wave.safe);
    if (wave.skipped > 0)
        counts << Tr::tr("%n skipped", nullptr, wave.skipped);
    if (left > 0)
        counts << Tr::tr("%n to go", nullptr, left);
    if (!wave.commandFailure.isEmpty())
        counts << Tr::tr("the command after it failed");
    return counts.isEmpty() ? Tr::tr("no hosts left in it") : counts.join(", ");
}

Tone toneOf(const WaveRun &wave)
{
    if (wave.failed > wave.safe || !wave.commandFailure.isEmpty())
        return Tone::Error;
    if (wave.failed > 0 || wave.warned > 0)
        return Tone::Warning;
    return wave.succeeded < wave.size || wave.size == 0 ? Tone::Skipped : Tone::Good;
}

// dpkg says in one line that it could not process a package, and in the next which of its scripts failed.
QString failureCauseText(const HostResult &result)
{
    static const QRegularExpression script(QStringLiteral(".*(script subprocess|scriptlet failed).*"));
    static const QRegularExpression timeAndProcess(QStringLiteral(R"(^.*\w\[\d+\]: )"));
    const QString summary = result.reason.firstLine().text();
    const QStringList lines = result.reason.text().split('\n').mid(1);
    const auto error = std::ranges::find_if(lines, isErrorLine);
    QString message = lines.value(lines.indexOf(script), error == lines.end() ? QString() : *error);
    message = message.remove(timeAndProcess).simplified();
    return message.isEmpty() ? summary
                             : Tr::tr("%1 (%2)").arg(message, summary.endsWith('.') ? summary.chopped(1) : summary);
}

Details approvalEvidence(const RunState &run)
{
    const int next = run.currentWave();
    Details details;
    addDetail(details, Detail::Kind::Heading, Tr::tr("The earlier waves, as they are now"));
    for (int wave = 0; wave < next; ++wave) {
        const WaveRun &earlier = run.waves().at(wave);
        addDetail(details, Detail::Kind::Line, Tr::tr("%1: %2").arg(waveLabel(run.plan(), wave), countsOf(earlier)),
                  toneOf(earlier));
    }
    addFailures(details, run);
    addHealth(details, run);
    addDetail(details, Detail::Kind::Heading, Tr::tr("Limits"));
    addDetail(details, Detail::Kind::Line,
              Tr::tr("%1. Failed so far: %2.").arg(describe(run.limits(), run.plan())).arg(run.countedFailures()),
              Tone::Note);
    if (next < run.waves().size())
        addNextHosts(details, run, next);
    return details;
}

QString approvalSummary(const RunState &run)
{
    const int next = run.currentWave();
    const QStringList down = run.waves().value(next).notResponding;
    return Tr::tr("So far %1. Next: %2, with %n host(s).", nullptr,
                  static_cast<int>(run.waves().value(next).waiting.size()))
               .arg(countsOf(sumOf(run.waves().first(next))), waveLabel(run.plan(), next)) +
           (down.isEmpty() ? QString() : ' ' + Tr::tr("Broken or not responding now: %1.").arg(someOf(down, 3)));
}

} // namespace saltlift
