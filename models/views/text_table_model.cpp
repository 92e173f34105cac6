#include "models/views/text_table_model.h"

#include "models/base/text.h"
#include "models/views/wording.h"

namespace saltlift {

TextTableModel::TextTableModel(QStringList headers, int toneColumn, QObject *parent)
    : QAbstractTableModel(parent), m_headers(std::move(headers)), m_toneColumn(toneColumn)
{}

// Also removes the rows that are out of order, so that those which stay are a subsequence of the new ones.
void TextTableModel::removeAllExcept(const QHash<QString, int> &places)
{
    int limit = std::numeric_limits<int>::max();
    const auto stays = [&](int row) { return places.value(m_rows.at(row).key, limit) < limit; };
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (stays(last)) {
            limit = places.value(m_rows.at(last).key);
            continue;
        }
        int first = last;
        while (first > 0 && !stays(first - 1))
            --first;
        beginRemoveRows({}, first, last);
        m_rows.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

void TextTableModel::setRows(const TextRows &rows)
{
    QHash<QString, int> places;
    for (int row = 0; row < rows.size(); ++row)
        places.insert(rows.at(row).key, row);
    // A new order of many rows would be merged a row at a time.
    constexpr qsizetype mostToMerge = 300;
    if (m_rows.size() > mostToMerge && !std::ranges::equal(m_rows, rows, {}, &TextRow::key, &TextRow::key)) {
        beginResetModel();
        m_rows = rows;
        return endResetModel();
    }
    removeAllExcept(places);

    int firstChanged = -1;
    int lastChanged = -1;
    for (int row = 0; row < rows.size(); ++row) {
        const int next = row < m_rows.size() ? places.value(m_rows.at(row).key) : static_cast<int>(rows.size());
        if (next > row) {
            beginInsertRows({}, row, next - 1);
            m_rows.insert(row, next - row, {});
            std::copy(rows.begin() + row, rows.begin() + next, m_rows.begin() + row);
            endInsertRows();
            row = next - 1;
        } else if (m_rows.at(row) != rows.at(row)) {
            m_rows[row] = rows.at(row);
            firstChanged = firstChanged < 0 ? row : firstChanged;
            lastChanged = row;
        }
    }
    if (firstChanged >= 0)
        emit dataChanged(index(firstChanged, 0), index(lastChanged, columnCount() - 1));
}

QModelIndex TextTableModel::indexOf(const QString &key) const
{
    return index(static_cast<int>(std::ranges::find(m_rows, key, &TextRow::key) - m_rows.begin()), 0);
}

int TextTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TextTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
}

QVariant TextTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TextRow &row = m_rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return printableLine(row.cells.value(index.column()).left(1000));
    case Qt::ToolTipRole: return plainToolTip(row.cells.value(index.column()));
    case ToneRole: return index.column() == m_toneColumn ? QVariant(static_cast<int>(row.tone)) : QVariant();
    case KeyRole: return row.key;
    case HeadingRole: return row.heading;
    default: return {};
    }
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headers.value(section)) : QVariant();
}

Qt::ItemFlags TextTableModel::flags(const QModelIndex &index) const
{
    return index.isValid() && m_rows.at(index.row()).heading ? Qt::ItemNeverHasChildren
                                                             : QAbstractTableModel::flags(index);
}

} // namespace saltlift
