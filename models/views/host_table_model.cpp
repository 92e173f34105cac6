#include "models/views/host_table_model.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

// A sorting proxy pays for each single change with a pass over all rows, so past this many one pass is cheaper.
constexpr qsizetype mostSingleChanges = 48;

} // namespace

HostTableModel::HostTableModel(QObject *parent) : QAbstractTableModel(parent)
{
    m_announceAll.setSingleShot(true);
    m_announceAll.setInterval(std::chrono::milliseconds(100));
    connect(&m_announceAll, &QTimer::timeout, this, [this] {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
    });
}

void HostTableModel::setFleet(const QSet<QString> &names)
{
    emit layoutAboutToBeChanged();
    m_fleet = names;
    for (HostRow &row : m_rows)
        locate(row);
    emit layoutChanged();
    dropStrangers();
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
            locate(m_rows[at]);
            changed << at;
        }
    }
    announce(changed, 0);
    append(std::move(fresh));
}

void HostTableModel::locate(HostRow &row) const
{
    row.inFleet = m_fleet.contains(row.record.host.name);
    row.runIndex = m_run ? m_run->indexOf(row.record.host.name) : -1;
}

void HostTableModel::append(HostRows rows)
{
    if (rows.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    for (HostRow &row : rows) {
        locate(row);
        m_indexes.insert(row.record.host.name, rowCount());
        m_rows << std::move(row);
    }
    endInsertRows();
}

void HostTableModel::dropStrangers()
{
    const auto isStranger = [this](const HostRow &row) { return !row.inFleet && !hostRun(row); };
    const auto reindex = [this] {
        m_indexes.clear();
        for (int at = 0; at < m_rows.size(); ++at)
            m_indexes.insert(m_rows.at(at).record.host.name, at);
    };
    if (std::ranges::count_if(std::as_const(m_rows), isStranger) > mostSingleChanges) {
        beginResetModel();
        m_rows.removeIf(isStranger);
        reindex();
        endResetModel();
        return;
    }
    for (int at = rowCount() - 1; at >= 0; --at) {
        if (!isStranger(m_rows.at(at)))
            continue;
        beginRemoveRows({}, at, at);
        m_indexes.remove(m_rows.takeAt(at).record.host.name);
        for (int &index : m_indexes)
            index -= index > at ? 1 : 0;
        endRemoveRows();
    }
}

void HostTableModel::announce(const QList<int> &rows, int firstColumn)
{
    // A pass over all rows sorts the whole table, so all the changes of a moment share one.
    if (m_announceAll.isActive())
        return;
    if (rows.size() > mostSingleChanges)
        return m_announceAll.start();
    for (const int row : rows)
        emit dataChanged(index(row, firstColumn), index(row, StatusColumn));
}

void HostTableModel::showRun(std::shared_ptr<const RunState> run)
{
    emit layoutAboutToBeChanged();
    m_run = std::move(run);
    for (HostRow &row : m_rows)
        locate(row);
    m_progress.clear();
    emit layoutChanged();
    dropStrangers();
    if (!m_run)
        return;
    HostRows guests;
    for (const PlannedHost &planned : m_run->plan().hosts) {
        if (rowOf(planned.host.name) < 0)
            guests.emplaceBack(HostRecord{.host = planned.host});
    }
    append(std::move(guests));
}

void HostTableModel::runChanged(const Events &events)
{
    QSet<int> rows;
    for (const Event &event : events) {
        if (event.kind == EventKind::Resumed || event.kind == EventKind::Finished) {
            emit layoutAboutToBeChanged();
            emit layoutChanged();
            return;
        }
        if (const int at = rowOf(event.host); at >= 0)
            rows << at;
    }
    announce(rows.values(), StatusColumn);
}

void HostTableModel::setProgress(const QHash<QString, HostProgress> &progress)
{
    m_progress.insert(progress);
    // Progress moves no row and changes no filter's mind, so the proxy can pass these on as they are.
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

const HostRun *HostTableModel::hostRun(const HostRow &row) const
{
    return row.runIndex < 0 ? nullptr : &m_run->hosts().at(row.runIndex);
}

// A host that the run had no work for is better described by what is wrong with it.
bool HostTableModel::runSpeaksFor(const HostRow &row) const
{
    const HostRun *host = hostRun(row);
    const bool hadNoWork = host && host->result && host->result->outcome == Outcome::Current;
    return hadNoWork ? row.tone > Tone::Warning : host != nullptr;
}

Tone HostTableModel::tone(const HostRow &row) const
{
    if (!runSpeaksFor(row))
        return row.tone;
    const HostRun &host = *hostRun(row);
    if (host.result)
        return markOf(host.result->outcome);
    return host.phase == Phase::Waiting         ? Tone::Waiting
           : host.phase == Phase::NotResponding ? Tone::Unknown
                                                : Tone::Busy;
}

HostStatus HostTableModel::status(const HostRow &row) const
{
    HostStatus status{tone(row), row.cells[StatusColumn], -1, !row.steps.isEmpty() && row.inFleet};
    if (!runSpeaksFor(row))
        return status;
    const HostRun &host = *hostRun(row);
    if (host.result) {
        const Outcome outcome = host.result->outcome;
        const PlannedHost &planned = m_run->plan().hosts.at(row.runIndex);
        status.repairable = status.repairable && !isSuccess(outcome);
        QString detail = status.repairable ? status.text : printableLine(host.result->reason.left(1000));
        if (isSuccess(outcome) && host.result->missingProofs().isEmpty())
            detail = versionChange(planned.from, outcome == Outcome::Downloaded ? planned.to : host.result->installed);
        status.text = detail.isEmpty() ? label(outcome) : tr("%1: %2").arg(label(outcome), detail);
        return status;
    }
    status.repairable = false;
    status.text = label(host.phase);
    if (host.phase == Phase::Waiting) {
        status.text = tr("%1: %2").arg(status.text, printableLine(waveLabel(m_run->plan(), host.wave)));
        return status;
    }
    const HostProgress progress = m_progress.value(row.record.host.name);
    status.percent = host.phase > Phase::Installing && host.phase != Phase::NotResponding
                         ? 100
                         : std::clamp(progress.percent, 0, 100);
    if (!progress.text.isEmpty() && host.phase <= Phase::Installing)
        status.text = tr("%1: %2").arg(status.text, printableLine(progress.text.left(200)));
    return status;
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
    const bool isStatus = index.column() == StatusColumn;
    const auto text = [&] { return isStatus ? status(row).text : row.cells.at(index.column()); };
    switch (role) {
    case Qt::DisplayRole: return text();
    case Qt::ToolTipRole:
        return plainTip(index.column() == NameColumn ? text() + '\n' + row.record.host.address : text());
    case Qt::AccessibleDescriptionRole:
        return isStatus && status(row).repairable ? tr("Repair runs: %1").arg(row.steps.join("; ")) : QString();
    case ToneRole: return isStatus ? QVariant(static_cast<int>(tone(row))) : QVariant();
    case KeyRole: return row.record.host.name;
    default: return {};
    }
}

QVariant HostTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Host"), tr("Role"), tr("OS"), tr("Installed"), tr("Candidate"), tr("Agent"), tr("Status")}
        .value(section);
}

} // namespace saltlift
