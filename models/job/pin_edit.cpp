#include "models/job/pin_edit.h"

#include <utility>

namespace saltlift {

QString pinDiff(const QList<PinEdit> &edits)
{
    QString diff;
    QString path;
    for (const PinEdit &edit : edits) {
        if (std::exchange(path, edit.path) != edit.path)
            diff += QStringLiteral("--- %1\n+++ %1\n").arg(path);
        diff += QStringLiteral("@@ -%1 +%1 @@\n-%2\n+%3\n").arg(QString::number(edit.line), edit.before, edit.after);
    }
    return diff;
}

} // namespace saltlift
