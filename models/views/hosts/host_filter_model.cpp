#include "models/views/hosts/host_filter_model.h"

namespace saltlift {

HostFilterModel::HostFilterModel(HostTableModel &hosts, QObject *parent) : QSortFilterProxyModel(parent), m_hosts(hosts)
{
    setSourceModel(&hosts);
}

// invalidateFilter() removes one range of rows at a time, which is quadratic when every second row goes.
void HostFilterModel::setFilter(const HostFilter &filter)
{
    m_filter = filter;
    invalidate();
}

std::optional<Error> HostFilterModel::setSearch(const QString &text)
{
    if (Target::looksLikeExpression(text)) {
        const auto target = Target::parse(text);
        if (!target)
            return target.error();
        m_target = *target;
    } else {
        m_target.reset();
        m_searchText = text.trimmed().toCaseFolded();
    }
    m_matches.reset();
    invalidate();
    return std::nullopt;
}

void HostFilterModel::setMatches(const QStringList &names)
{
    m_matches.emplace(names.begin(), names.end());
    invalidate();
}

const HostRow &HostFilterModel::rowAt(int row) const
{
    return m_hosts.rows().at(mapToSource(index(row, 0)).row());
}

QModelIndex HostFilterModel::indexOf(const QString &host, int column) const
{
    return mapFromSource(m_hosts.index(m_hosts.rowOf(host), column));
}

bool HostFilterModel::filterAcceptsRow(int row, const QModelIndex &) const
{
    const HostRow &host = m_hosts.rows().at(row);
    return m_filter.accepts(m_hosts, host) && (m_matches  ? m_matches->contains(host.record.host.name)
                                               : m_target ? m_target->matches(host.withGrains)
                                                          : host.searchText.contains(m_searchText));
}

std::weak_ordering HostFilterModel::compare(const HostRow &first, const HostRow &second, int column) const
{
    const auto wave = [](const HostRow &row) {
        return row.part.run ? static_cast<unsigned>(row.part.progress().wave) : ~0U;
    };
    // A host in progress sorts by its start, so that the order does not change as time passes.
    const auto elapsed = [](const HostRow &row) {
        const HostRun *host = row.part.run ? &row.part.progress() : nullptr;
        return !host || !host->started.isValid() ? std::pair(0, qint64(0))
               : host->finished.isValid()        ? std::pair(1, host->started.msecsTo(host->finished))
                                                 : std::pair(2, -host->started.toMSecsSinceEpoch());
    };
    switch (column) {
    case StatusColumn: return toneOf(first) <=> toneOf(second);
    case WaveColumn: return wave(first) <=> wave(second);
    case RouteColumn: return first.record.seen.route <=> second.record.seen.route;
    case ElapsedColumn: return elapsed(first) <=> elapsed(second);
    default: return first.sortKeys.at(column).compare(second.sortKeys.at(column)) <=> 0;
    }
}

bool HostFilterModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const auto order = compare(m_hosts.rows().at(left.row()), m_hosts.rows().at(right.row()), left.column());
    return std::is_neq(order) ? std::is_lt(order) : left.row() < right.row();
}

bool HostFilterModel::hasCheckBox(const QModelIndex &index) const
{
    return index.isValid() && index.column() == NameColumn && m_filter.isAboutCauses() &&
           !m_hosts.cause(rowAt(index.row())).action.isEmpty();
}

QVariant HostFilterModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::CheckStateRole || !hasCheckBox(index))
        return QSortFilterProxyModel::data(index, role);
    return m_leftOut.contains(rowAt(index.row()).record.host.name) ? Qt::Unchecked : Qt::Checked;
}

bool HostFilterModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !hasCheckBox(index))
        return false;
    const QString &name = rowAt(index.row()).record.host.name;
    if (value.toInt() == Qt::Checked)
        m_leftOut.remove(name);
    else
        m_leftOut << name;
    emit dataChanged(index, index, {role});
    emit leftOutChanged();
    return true;
}

Qt::ItemFlags HostFilterModel::flags(const QModelIndex &index) const
{
    return QSortFilterProxyModel::flags(index) | (hasCheckBox(index) ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

} // namespace saltlift
