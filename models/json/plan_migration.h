#pragma once

#include <QJsonObject>

namespace saltlift {

/// A plan of format 1 as format 2 has it. What is damaged stays so, for the reader to refuse.
QJsonObject planOfFormat2(QJsonObject plan);

} // namespace saltlift
