#pragma once

#include <QList>
#include <QString>

namespace saltlift {

struct PinEdit {
    QString path;
    int line = 0;
    QString before;
    QString after;
    bool operator==(const PinEdit &) const = default;
};

/// The edits as a unified diff.
QString pinDiff(const QList<PinEdit> &edits);

} // namespace saltlift
