#include "ui/hosts/selection.h"

#include "models/views/tone.h"

#include <QItemSelectionModel>

#include <algorithm>

namespace saltlift {

QString chosenKey(const QItemSelectionModel &selection)
{
    const QItemSelection ranges = selection.selection();
    if (ranges.isEmpty())
        return {};
    const QModelIndex current = selection.currentIndex();
    return (ranges.contains(current) ? current : QModelIndex(ranges.first().topLeft())).data(KeyRole).toString();
}

QList<int> chosenRows(const QItemSelectionModel &selection)
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selection.selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            rows << row;
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

} // namespace saltlift
