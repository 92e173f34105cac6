#pragma once

#include <QCoreApplication>

namespace saltlift {

/// The translation context of text that belongs to no QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(saltlift::Tr)
};

} // namespace saltlift
