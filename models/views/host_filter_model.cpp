#include "models/views/host_filter_model.h"

namespace saltlift {

HostFilterModel::HostFilterModel(HostTableModel &hosts, QObject *parent) : QSortFilterProxyModel(parent), m_hosts(hosts)
{
    setSourceModel(&hosts);
}

// invalidateFilter() takes rows out one stretch at a time, which is quadratic when every other row goes.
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
        m_needle = text.trimmed().toCaseFolded();
    }
    invalidate();
    return std::nullopt;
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
    return m_filter.accepts(m_hosts, host) &&
           (m_target ? m_target->matches(host.withGrains) : host.haystack.contains(m_needle));
}

bool HostFilterModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const HostRow &first = m_hosts.rows().at(left.row());
    const HostRow &second = m_hosts.rows().at(right.row());
    const int order = left.column() == StatusColumn
                          ? static_cast<int>(m_hosts.tone(first)) - static_cast<int>(m_hosts.tone(second))
                          : first.sortKeys.at(left.column()).compare(second.sortKeys.at(left.column()));
    return order != 0 ? order < 0 : left.row() < right.row();
}

} // namespace saltlift
