#include "models/views/hosts/host_table_model.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

// A sorting proxy passes over all rows for each change. Above this many changes, one full update is cheaper.
constexpr qsizetype mostSingleChanges = 48;

} // namespace

HostTableModel::HostTableModel(QObject *parent) : QAbstractTableModel(parent)
{
    m_fullUpdateTimer.setSingleShot(true);
    m_fullUpdateTimer.setInterval(std::chrono::milliseconds(100));
    connect(&m_fullUpdateTimer, &QTimer::timeout, this, [this] {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
    });
}

void HostTableModel::setFleet(const QSet<QString> &names)
{
    m_fleet = names;
    updateAllMemberships();
    dropUnusedRows();
}

void HostTableModel::setQueued(const QSet<QString> &names)
{
    if (std::exchange(m_queued, names) != names)
        updateAllMemberships();
}

void HostTableModel::updateAllMemberships()
{
    emit layoutAboutToBeChanged();
    for (HostRow &row : m_rows)
        updateMembership(row);
    emit layoutChanged();
}

void HostTableModel::merge(const HostRows &rows)
{
    QList<int> changed;
    HostRows fresh;
    for (const HostRow &row : rows) {
        const int at = rowOf(row.record.host.name);
        if (at < 0) {
            fresh << row;
        } else {
            m_rows[at] = row;
            updateMembership(m_rows[at]);
            changed << at;
        }
    }
    emitRowsChanged(changed);
    append(std::move(fresh));
}

void HostTableModel::updateMembership(HostRow &row) const
{
    row.inFleet = m_fleet.contains(row.record.host.name);
    row.queued = m_queued.contains(row.record.host.name);
    row.part = m_runs.partOf(row.record.host.name);
}

void HostTableModel::append(HostRows rows)
{
    if (rows.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    for (HostRow &row : rows) {
        updateMembership(row);
        m_indexes.insert(row.record.host.name, rowCount());
        m_rows << std::move(row);
    }
    endInsertRows();
}

void HostTableModel::dropUnusedRows()
{
    const auto isUnused = [](const HostRow &row) { return !row.inFleet && !row.part.run; };
    const auto reindex = [this] {
        m_indexes.clear();
        for (int at = 0; at < m_rows.size(); ++at)
            m_indexes.insert(m_rows.at(at).record.host.name, at);
    };
    if (std::ranges::count_if(std::as_const(m_rows), isUnused) > mostSingleChanges) {
        beginResetModel();
        m_rows.removeIf(isUnused);
        reindex();
        endResetModel();
        return;
    }
    for (int at = rowCount() - 1; at >= 0; --at) {
        if (!isUnused(m_rows.at(at)))
            continue;
        beginRemoveRows({}, at, at);
        m_indexes.remove(m_rows.takeAt(at).record.host.name);
        for (int &index : m_indexes)
            index -= index > at ? 1 : 0;
        endRemoveRows();
    }
}

void HostTableModel::emitRowsChanged(const QList<int> &rows)
{
    // A full update sorts the whole table, so changes that come close together share one.
    if (m_fullUpdateTimer.isActive())
        return;
    if (rows.size() > mostSingleChanges)
        return m_fullUpdateTimer.start();
    for (const int row : rows)
        emit dataChanged(index(row, 0), index(row, hostColumns - 1));
}

void HostTableModel::showRuns(RunsInView runs)
{
    // The rows point into the previous runs until they are updated, so those runs are kept alive here.
    const RunsInView before = std::exchange(m_runs, std::move(runs));
    if (before.runs == m_runs.runs && before.drivers == m_runs.drivers)
        return;
    updateAllMemberships();
    dropUnusedRows();
    for (const auto &run : std::as_const(m_runs.runs)) {
        HostRows outsideFleet;
        for (const PlannedHost &planned : run->plan().hosts) {
            if (rowOf(planned.host.name) < 0)
                outsideFleet.emplaceBack(HostRecord{.host = planned.host});
        }
        append(std::move(outsideFleet));
    }
}

void HostTableModel::runChanged(const Events &events)
{
    QSet<int> rows;
    for (const Event &event : events) {
        if (event.is<events::Resumed, events::Finished, events::LimitsChanged>())
            return updateAllMemberships();
        if (event.is<events::HostEnded>())
            m_progress.remove(event.host());
        if (const int at = rowOf(event.host()); at >= 0) {
            updateMembership(m_rows[at]);
            rows << at;
        }
    }
    emitRowsChanged(rows.values());
}

void HostTableModel::setProgress(const QHash<QString, HostProgress> &progress)
{
    m_progress.insert(progress);
    // Progress affects neither sorting nor filtering, so the proxy only has to forward these signals.
    for (auto entry = progress.begin(); entry != progress.end(); ++entry) {
        if (const int at = rowOf(entry.key()); at >= 0)
            emit dataChanged(index(at, StatusColumn), index(at, StatusColumn), {Qt::DisplayRole});
    }
}

const HostRow *HostTableModel::find(const QString &name) const
{
    const int at = rowOf(name);
    return at < 0 ? nullptr : &m_rows.at(at);
}

HostStatus HostTableModel::status(const HostRow &row) const
{
    return statusOf(row, m_progress.value(row.record.host.name),
                    row.part.run && m_runs.driverOf(*row.part.run) != Driver::Nobody);
}

bool HostTableModel::mayRepair(const HostRow &row) const
{
    return row.inFleet && !row.queued && !m_runs.isInUse(row.record.host.name);
}

Cause HostTableModel::cause(const HostRow &row) const
{
    if (!row.inFleet || (isBusy(row) && (row.queued || m_runs.driverOf(*row.part.run) != Driver::Nobody)))
        return {};
    // A host that was skipped and is still broken needs its repair first.
    if (m_runs.mayRejoin(row.part) && (row.part.outcome() != Outcome::Skipped || !row.record.has(Severity::Error)))
        return {rejoinCause, Severity::Note, tr("Ready for another turn"), tr("Give them another turn in the run")};
    Cause found = row.cause;
    if (hasFailed(row) && (found.id.isEmpty() || found.severity != Severity::Error) && found.action.isEmpty())
        found = {failedCause, Severity::Error, tr("Failed in the run")};
    if (!found.action.isEmpty() && !mayRepair(row))
        found = {found.id, found.severity, tr("%1, in the run").arg(found.title)};
    return found;
}

QString HostTableModel::text(const HostRow &row, int column) const
{
    if (column == StatusColumn)
        return status(row).text;
    if (column == WaveColumn) {
        const int wave = row.part.run ? row.part.progress().wave : -1;
        return wave < 0                                       ? QString()
               : row.part.run->plan().kind == RunKind::Repair ? label(row.part.run->plan().kind)
                                                              : printableLine(waveLabel(row.part.run->plan(), wave));
    }
    if (column == RouteColumn)
        return label(row.record.seen.time.isValid() ? row.record.seen.route : row.record.host.route);
    if (column != ElapsedColumn)
        return row.cells.at(column);
    if (!row.part.run || !row.part.progress().started.isValid())
        return {};
    const HostRun &host = row.part.progress();
    return stopwatch(
        Seconds(host.started.secsTo(host.finished.isValid() ? host.finished : QDateTime::currentDateTimeUtc())));
}

int HostTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int HostTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : hostColumns;
}

QVariant HostTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const HostRow &row = m_rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return text(row, index.column());
    case Qt::ToolTipRole: return plainToolTip(text(row, index.column()));
    case ToneRole:
        if (index.column() == AgentColumn && row.agentHasProblem && !isBusy(row))
            return static_cast<int>(Tone::Error);
        return index.column() == StatusColumn ? QVariant(static_cast<int>(toneOf(row))) : QVariant();
    case KeyRole: return row.record.host.name;
    default: return {};
    }
}

QVariant HostTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Host"),   tr("Role"),    tr("OS"),    tr("Installed"), tr("Candidate"), tr("Agent"),
                       tr("Status"), tr("Address"), tr("Group"), tr("Wave"),      tr("Elapsed"),   tr("Route")}
        .value(section);
}

} // namespace saltlift
