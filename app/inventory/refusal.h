#pragma once

#include "models/base/text.h"

#include <QCoreApplication>

namespace saltlift::inventory {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Inventory)
};

struct Place {
    int line = 0; ///< From 1; 0 for the file as a whole.
    QString file; ///< Empty for the inventory itself.
};

/// Why a file cannot be read. The readers throw it, because yaml-cpp already throws through them. It becomes an Error
/// before it leaves this folder.
struct Refusal {
    Place place;
    QString cause;
};

/// Quotes and shortens a value from the file for use in a message.
inline QString shown(const QString &value)
{
    return '"' + printableLine(value.left(80)) + '"';
}

} // namespace saltlift::inventory
