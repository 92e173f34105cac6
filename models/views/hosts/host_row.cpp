#include "models/views/hosts/host_row.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/labels.h"

namespace saltlift {

namespace {

QString versionSortKey(const Version &version)
{
    const Release release = version.release().value_or(Release());
    return QString::asprintf("%05d%05d%05d%d%05d", release.majorVersion, release.point, release.patch,
                             static_cast<int>(release.maturity), release.preview) +
           naturalKey(version.text());
}

// Returns the cell's text, and whether it shows a problem.
std::pair<QString, bool> agentCell(const HostRecord &record)
{
    const QList<Unit> &units = record.facts()->units;
    for (const Unit &unit : units) {
        if (unit.activity != Activity::Active && unit.enablement == Enablement::Enabled && !unit.isUnusedApi())
            return {label(unit.activity), unit.activity != Activity::Starting && record.has(Severity::Error)};
    }
    if (units.isEmpty())
        return {};
    if (std::ranges::find(units, Activity::Active, &Unit::activity) == units.end())
        return {label(units.first().activity), false};
    switch (record.seen.ping) {
    case PingResult::Answers:
        return {record.has(findingIds::agentStale) &&
                        record.seen.answered.release() != record.facts()->installed().release()
                    ? Tr::tr("Runs %1").arg(record.seen.answered.text())
                    : Tr::tr("Answers"),
                false};
    case PingResult::Silent: return {Tr::tr("Silent"), true};
    case PingResult::Ambiguous: return {Tr::tr("Shared id"), true};
    case PingResult::NotAsked:
    case PingResult::CouldNotAsk: break;
    }
    return {record.isUnanswered() ? Tr::tr("Not asked") : label(Activity::Active), false};
}

std::pair<Tone, QString> scanStatus(const HostRecord &record)
{
    if (record.isFlagged()) {
        const Finding &worst = record.findings.first();
        const auto others = static_cast<int>(std::ranges::count_if(
            record.findings.mid(1), [](const Finding &finding) { return finding.severity != Severity::Note; }));
        return {markOf(worst.severity),
                others ? Tr::tr("%1 (and %n more)", nullptr, others).arg(worst.summary.text()) : worst.summary.text()};
    }
    if (record.scanning)
        return {Tone::Busy, Tr::tr("Scanning…")};
    if (!record.facts())
        return {Tone::Waiting, Tr::tr("Not scanned yet")};
    if (!record.sameAs.isEmpty())
        return {Tone::Note, Tr::tr("The same machine as %1").arg(record.sameAs)};
    if (record.isForeign())
        return {Tone::Note, Tr::tr("Not upgraded by Saltlift")};
    if (record.behind)
        return {Tone::Upgradable, Tr::tr("Upgradable")};
    return {record.isUnanswered() ? Tone::Waiting : Tone::Good, label(Position::AtTarget)};
}

// Most rows have the same texts. Sharing them speeds up counting and sorting, which mostly wait for memory.
QString internedText(const QString &text)
{
    thread_local QSet<QString> known;
    return *known.insert(text);
}

} // namespace

HostRow::HostRow(HostRecord from) : record(std::move(from))
{
    withGrains = record.withGrains();
    cause = causeOf(record);
    position = positionOf(record);
    cells[NameColumn] = record.host.name;
    cells[AddressColumn] = record.host.address;
    cells[GroupColumn] = record.host.groups.join(", ");
    if (const Facts *facts = record.facts()) {
        QStringList roles;
        for (const Role role : facts->roles())
            roles << label(role);
        cells[RoleColumn] = roles.join(", ");
        cells[OsColumn] = facts->osRelease.isEmpty()
                              ? facts->osName
                              : withGrains.grains.value("os").value(0, facts->osId) + ' ' + facts->osRelease;
        cells[InstalledColumn] = facts->isHalfInstalled() ? Tr::tr("Partly") : facts->installed().text();
        cells[CandidateColumn] = record.candidate().text();
        std::tie(cells[AgentColumn], agentHasProblem) = agentCell(record);
        const auto installed = facts->installed().release();
        if (installed && !facts->isHalfInstalled() && record.sameAs.isEmpty())
            release = installed->toString();
    }
    std::tie(tone, cells[StatusColumn]) = scanStatus(record);

    searchText = cause.title;
    for (QString &cell : cells) {
        cell = printableLine(cell.left(1000));
        searchText += '\n' + cell;
    }
    searchText = searchText.toCaseFolded();
    for (int column = 0; column < WaveColumn; ++column) {
        if (column == StatusColumn)
            continue;
        const bool isVersion = column == InstalledColumn || column == CandidateColumn;
        sortKeys.at(column) = isVersion ? versionSortKey(Version(cells.at(column))) : naturalKey(cells.at(column));
    }
    release = internedText(release);
    for (const int column : {RoleColumn, OsColumn, InstalledColumn, CandidateColumn, GroupColumn}) {
        cells.at(column) = internedText(cells.at(column));
        sortKeys.at(column) = internedText(sortKeys.at(column));
    }
}

HostRows rowsOf(const HostRecords &records)
{
    HostRows rows;
    rows.reserve(records.size());
    for (const HostRecord &record : records)
        rows.emplaceBack(record);
    std::ranges::sort(rows, {}, [](const HostRow &row) -> const QString & { return row.sortKeys[NameColumn]; });
    return rows;
}

QString naturalKey(const QString &text)
{
    QString key;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = at;
        while (end < text.size() && text.at(end).isDigit())
            ++end;
        if (end == at) {
            key += text.at(at++).toCaseFolded();
            continue;
        }
        // A number's length comes before its digits, so that the longer is the greater.
        key += '0';
        key += QChar(static_cast<char16_t>(end - at));
        key += QStringView(text).mid(at, end - at);
        at = end;
    }
    return key;
}

} // namespace saltlift
