#pragma once

#include <QJsonObject>

namespace saltlift {

/// Converts a plan from format 1 to format 2. Damaged values are kept, so that the reader refuses them.
QJsonObject planOfFormat2(QJsonObject plan);

} // namespace saltlift
