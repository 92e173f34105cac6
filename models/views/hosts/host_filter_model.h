#pragma once

#include "models/targeting/target.h"
#include "models/views/hosts/host_filter.h"

#include <QSortFilterProxyModel>

namespace saltlift {

/// Sorts and filters the host table. Under a filter by cause, each host has a check box that includes it in the repair.
class HostFilterModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit HostFilterModel(HostTableModel &hosts, QObject *parent = nullptr);

    void setFilter(const HostFilter &filter);
    const HostFilter &filter() const { return m_filter; }
    const QSet<QString> &leftOut() const { return m_leftOut; }
    /// A substring, or a target. A target that does not parse gives its error and leaves the rows as they were.
    std::optional<Error> setSearch(const QString &text);
    /// Replaces the local matching of the target with these hosts, until the next search.
    void setMatches(const QStringList &names);

    const HostTableModel &hosts() const { return m_hosts; }
    const HostRow &rowAt(int row) const;
    QModelIndex indexOf(const QString &host, int column = 0) const;

    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    void leftOutChanged();

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    bool hasCheckBox(const QModelIndex &index) const;
    std::weak_ordering compare(const HostRow &first, const HostRow &second, int column) const;

    const HostTableModel &m_hosts;
    HostFilter m_filter;
    QSet<QString> m_leftOut;
    QString m_searchText;
    std::optional<Target> m_target;
    std::optional<QSet<QString>> m_matches;
};

} // namespace saltlift
