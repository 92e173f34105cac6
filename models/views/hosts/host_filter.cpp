#include "models/views/hosts/host_filter.h"

#include "models/rehearsal/state_causes.h"

namespace saltlift {

namespace {

bool isInWave(const HostTableModel &model, const HostRow &row, QStringView key)
{
    const qsizetype gap = key.lastIndexOf(' ');
    for (const auto &run : model.runs().runs) {
        const int index = run->id() == key.first(gap) ? run->indexOf(row.record.host.name) : -1;
        if (index < 0)
            continue;
        const int wave = key.sliced(gap + 1).toInt();
        return wave < 0 ? run->hosts().at(index).wave >= 0 : run->hosts().at(index).wave == wave;
    }
    return false;
}

// An empty key matches every host of a rehearsal, and any other host that has a rehearsal's verdict.
bool hasStateCause(const HostRow &row, const QString &key)
{
    const auto rehearsal = row.part.run->rehearsalOf(row.part.index);
    if (key.isEmpty())
        return rehearsal || row.part.run->plan().kind == RunKind::Rehearsal;
    return rehearsal && std::ranges::find(rehearsal->causes, key, keyOf) != rehearsal->causes.end();
}

bool isBeingRepaired(const HostRow &row)
{
    return row.queued || (isBusy(row) && row.part.run->plan().kind == RunKind::Repair);
}

} // namespace

QString waveKey(const QString &run, int wave)
{
    return run + ' ' + QString::number(wave);
}

HostFilter HostFilter::fromKey(const QString &key)
{
    return {static_cast<Kind>(key.section(':', 0, 0).toInt()), key.section(':', 1)};
}

bool HostFilter::accepts(const HostTableModel &model, const HostRow &row) const
{
    if (isAboutRuns() ? !row.part.run : !row.inFleet)
        return false;
    switch (kind) {
    case Kind::All:
    case Kind::InRun: break;
    case Kind::Attention: return !model.cause(row).id.isEmpty() || isBeingRepaired(row);
    case Kind::Cause: return model.cause(row).key() == name || (isBeingRepaired(row) && row.cause.key() == name);
    case Kind::Position:
        return row.record.sameAs.isEmpty() &&
               name == QLatin1String(enumIds<Position>.at(static_cast<size_t>(positionOf(row))));
    case Kind::Unreachable: return row.record.seen.error.has_value();
    case Kind::Working: return !row.part.result() && row.part.progress().phase != Phase::Waiting;
    case Kind::NotDone:
        return row.part.result() && !isSuccess(row.part.result()->outcome) && !row.part.planned().hasStandIn();
    case Kind::Rehearsed: return hasStateCause(row, name);
    case Kind::Wave: return isInWave(model, row, name);
    case Kind::Master: return row.record.sameAs.isEmpty() && row.record.masters.contains(name);
    case Kind::Group: return row.record.sameAs.isEmpty() && row.record.host.groups.contains(name);
    case Kind::Release: return row.release == name && positionOf(row) != Position::Broken;
    }
    return true;
}

} // namespace saltlift
