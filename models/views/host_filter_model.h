#pragma once

#include "models/fleet/target.h"
#include "models/views/host_filter.h"

#include <QSortFilterProxyModel>

namespace saltlift {

/// Sorts and narrows the host table.
class HostFilterModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit HostFilterModel(HostTableModel &hosts, QObject *parent = nullptr);

    void setFilter(const HostFilter &filter);
    /// A substring, or a target. A target that does not parse gives its error and leaves the rows as they were.
    std::optional<Error> setSearch(const QString &text);

    const HostTableModel &hosts() const { return m_hosts; }
    const HostRow &rowAt(int row) const;
    QModelIndex indexOf(const QString &host, int column = 0) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    const HostTableModel &m_hosts;
    HostFilter m_filter;
    QString m_needle;
    std::optional<Target> m_target;
};

} // namespace saltlift
