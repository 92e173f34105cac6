#pragma once

#include <QList>
#include <QString>

class QItemSelectionModel;

// What is selected in a flat table whose rows answer KeyRole.
namespace saltlift {

/// The key of the current row if that is selected, or else of the first selected one. Empty if none is.
QString chosenKey(const QItemSelectionModel &selection);
/// From the top down, each once.
QList<int> chosenRows(const QItemSelectionModel &selection);

} // namespace saltlift
