#include "models/views/changes/plan_rows.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/plan/checks/old_packages.h"
#include "models/plan/checks/risk_checks.h"
#include "models/plan/review/unused_options.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/plan/waves/reboot_limits.h"
#include "models/rehearsal/state_causes.h"
#include "models/run/labels.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

QStringList rehearsalWarnings(const Plan &plan)
{
    constexpr qsizetype mostCauses = 10;
    RehearsalTally tally;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.rehearsal && !planned.rehearsal->obstacles().isEmpty())
            tally.add(planned.host.name, {.causes = planned.rehearsal->obstacles()}, planned.to);
    }
    QStringList causes;
    for (const SharedCause &shared : tally.causes().mid(0, mostCauses))
        causes << shared.sentence();
    QStringList warnings;
    if (!causes.isEmpty())
        warnings << Tr::tr("The rehearsal found:") + "\n- " + causes.join("\n- ");
    if (const auto unrehearsed = static_cast<int>(hostsNotRehearsed(plan)))
        warnings << Tr::tr("%n host(s) must be rehearsed before the first change.", nullptr, unrehearsed);
    return warnings;
}

// The caller fills in the key and the first two cells.
TextRow plannedRow(const PlannedHost &planned)
{
    const bool changes = planned.intent == Intent::Change;
    QString note = planned.reason.text();
    if (note.isEmpty() && planned.verdict() != Verdict::Pass)
        note = std::ranges::find(planned.checks, planned.verdict(), &Check::verdict)->text.text();
    if (note.isEmpty() && changes)
        note = planned.packages.join(", ");
    const Tone tone = changes                              ? markOf(planned.verdict())
                      : planned.intent == Intent::HeldBack ? Tone::Error
                      : planned.intent == Intent::Current  ? Tone::Good
                                                           : Tone::Skipped;
    return {{},
            {{},
             {},
             versionChange(planned.from, changes ? planned.to : Version()),
             changes || planned.intent == Intent::HeldBack ? label(planned.verdict()) : QString(),
             note},
            tone};
}

bool hasSameRowText(const PlannedHost &a, const PlannedHost &b)
{
    return a.intent == b.intent && a.from == b.from && a.to == b.to && a.reason == b.reason && a.checks == b.checks &&
           a.packages == b.packages;
}

QString waveCaption(const Plan &plan, int wave)
{
    const Wave &planned = plan.waves.at(wave);
    return planned.stage == Stage::Minions || planned.onlyProves ? waveLabel(plan, wave) : label(planned.stage);
}

// Only the waves of minions have numbers, so only they are counted as waves.
QString waveCountText(const Plan &plan)
{
    const auto waves = static_cast<int>(std::ranges::count_if(plan.waves, &Wave::takesMinions));
    const auto masters = static_cast<int>(std::ranges::count_if(
        plan.waves, [](const Wave &wave) { return wave.stage != Stage::Minions && !wave.onlyProves; }));
    QStringList parts;
    if (masters > 0)
        parts << Tr::tr("%n master(s)", nullptr, masters);
    if (waves > 0)
        parts << Tr::tr("%n wave(s) of minions", nullptr, waves);
    return parts.join(", ");
}

} // namespace

TextRows planWaveRows(const Plan &plan, const TextRows &hosts)
{
    TextRows rows;
    QList<std::pair<int, int>> counts;
    for (const TextRow &host : hosts) {
        const QString &when = host.cells.first();
        const qsizetype row = std::ranges::find(std::as_const(rows), when, &TextRow::key) - rows.cbegin();
        if (row == rows.size()) {
            rows << TextRow{when, {}, host.tone};
            counts.emplaceBack();
        }
        rows[row].tone = std::min(rows.at(row).tone, host.tone);
        ++counts[row].first;
        counts[row].second += host.tone == Tone::Warning ? 1 : 0;
    }
    QHash<QString, Seconds> times;
    const QList<Seconds> estimates = plan.waveEstimates();
    for (int wave = 0; wave < plan.waves.size(); ++wave)
        times[waveCaption(plan, wave)] += estimates.at(wave);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QString &when = rows.at(row).key;
        const auto [all, warned] = counts.at(row);
        rows[row].cells = {when, QString::number(all), warned > 0 ? QString::number(warned) : QString(),
                           times.contains(when) ? label(times.value(when)) : QString()};
    }
    rows.prepend({QStringLiteral("*"), {Tr::tr("All hosts"), QString::number(hosts.size())}});
    return rows;
}

TextRows planRows(const Plan &plan)
{
    QHash<QString, const PlannedHost *> byName;
    for (const PlannedHost &planned : plan.hosts)
        byName.insert(planned.host.name, &planned);
    TextRows rows;
    const PlannedHost *last = nullptr;
    // Building a row's text is slow, and most rows have the same text as the one before.
    const auto add = [&](const PlannedHost &planned, const QString &when) {
        TextRow row = last && hasSameRowText(planned, *last) ? rows.last() : plannedRow(planned);
        row.key = planned.host.name;
        row.cells[0] = when;
        row.cells[1] = planned.host.name;
        rows << std::move(row);
        last = &planned;
    };
    for (int wave = 0; wave < plan.waves.size(); ++wave) {
        const QString when = waveCaption(plan, wave);
        for (const QString &name : plan.waves.at(wave).hosts)
            add(*byName.value(name), when);
    }
    for (const Intent intent : {Intent::HeldBack, Intent::LeftOut, Intent::Current}) {
        for (const PlannedHost &planned : plan.hosts) {
            if (planned.intent == intent)
                add(planned, label(intent));
        }
    }
    return rows;
}

QString planHeadline(const Plan &plan)
{
    const auto count = [&plan](Intent intent) { return static_cast<int>(plan.count(intent)); };
    QStringList parts;
    const auto jobs = static_cast<int>(plan.jobs());
    if (count(Intent::Change) > jobs)
        parts << Tr::tr("%n host(s) to check", nullptr, count(Intent::Change) - jobs);
    if (count(Intent::Change) == 0) {
        parts << Tr::tr("Nothing to do");
    } else if (plan.kind == RunKind::Rehearsal) {
        parts << Tr::tr("%n host(s) to rehearse", nullptr, jobs);
    } else if (jobs > 0) {
        parts << Tr::tr("%n host(s) to change", nullptr, jobs) << waveCountText(plan);
        if (const Seconds estimate = plan.estimate(); estimate > Seconds(0))
            parts << Tr::tr("about %1").arg(label(estimate));
    }
    if (count(Intent::HeldBack) > 0)
        parts << Tr::tr("%n held back", nullptr, count(Intent::HeldBack));
    const auto alike = static_cast<int>(std::ranges::count_if(plan.hosts, &PlannedHost::hasStandIn));
    if (alike > 0)
        parts << Tr::tr("%n more of the same kinds", nullptr, alike);
    if (count(Intent::LeftOut) > alike)
        parts << Tr::tr("%n left out", nullptr, count(Intent::LeftOut) - alike);
    if (count(Intent::Current) > 0)
        parts << Tr::tr("%n already current", nullptr, count(Intent::Current));
    return parts.join(QStringLiteral("  ·  "));
}

QStringList planWarnings(const Plan &plan, const QDateTime &now)
{
    QStringList warnings;
    if (!plan.changes.isEmpty())
        warnings << Tr::tr("Changed since the plan was saved:") + "\n  " + textsOf(plan.changes).join("\n  ");

    QStringList others;
    QStringList heldBack;
    QMap<QString, QStringList> harms;
    QStringList unproven;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change && !planned.otherPackages.isEmpty())
            others << planned.host.name + ": " + planned.otherPackages.join(", ");
        if (planned.intent == Intent::HeldBack)
            heldBack << planned.host.name;
        for (const Check &check : planned.intent == Intent::Change ? planned.checks : Checks()) {
            if (warnsOfHarm(check) && (harms.size() < 20 || harms.contains(check.text.text())))
                harms[check.text.text()] << planned.host.name;
        }
        if (planned.onlyProves())
            unproven << planned.host.name;
    }
    if (!unproven.isEmpty())
        warnings << Tr::tr("Not proven, and so checked first: %1.").arg(someOf(unproven));
    if (!others.isEmpty())
        warnings << Tr::tr("Also configures other packages, which may restart their services:") + "\n  " +
                        others.join("\n  ");
    if (!heldBack.isEmpty())
        warnings << Tr::tr("Held back: %1.").arg(someOf(heldBack));
    for (const auto &[text, hosts] : harms.asKeyValueRange())
        warnings << Tr::tr("%1: %2").arg(someOf(hosts), text);
    if (const QString reboots = describeReboots(plan).text(); !reboots.isEmpty())
        warnings << reboots;
    if (!plan.options.hooks.check.isEmpty() && !plan.approvedDigest.isEmpty())
        warnings << Tr::tr("Your check, which runs on each host as root: %1").arg(plan.options.hooks.check);
    warnings << unusedOptions(plan) << rehearsalWarnings(plan);
    if (const QStringList names = hostsWithoutAutoRollback(plan); !names.isEmpty())
        warnings << Tr::tr("With no way back: %1.").arg(someOf(names));

    const PlanOptions &options = plan.options;
    const bool later = options.start.isValid() && options.start > now;
    if (later)
        warnings << Tr::tr("The run waits for its window, which opens at %1. Saltlift must stay open until then.")
                        .arg(windowTime(options.start, options.timeZone));
    if (options.end.isValid() && (later ? options.start : now).addSecs(plan.estimate().count()) > options.end)
        warnings << Tr::tr("The work may not fit before %1. Hosts that would not finish by then are skipped.")
                        .arg(windowTime(options.end, options.timeZone));
    if (!plan.unplanned.isEmpty() && plan.kind == RunKind::Upgrade)
        warnings << Tr::tr("Accepted by a master, but not in this plan: %1.").arg(someOf(plan.unplanned));
    return warnings;
}

QString planPinDiff(const Plan &plan)
{
    QMap<QString, QStringList> hostsByDiff;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change && !planned.pins.isEmpty())
            hostsByDiff[pinDiff(planned.pins)] << planned.host.name;
    }
    QStringList parts;
    for (auto entry = hostsByDiff.cbegin(); entry != hostsByDiff.cend(); ++entry)
        parts << Tr::tr("On %1:").arg(someOf(*entry, 20)) + '\n' + entry.key();
    return parts.join('\n');
}

} // namespace saltlift
