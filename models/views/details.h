#pragma once

#include "models/views/host_table_model.h"

namespace saltlift {

/// One paragraph of what there is to say about a host.
struct Detail {
    enum class Kind { Heading, Line, Aside, Code, Button };

    Kind kind = Kind::Line;
    QString text;
    Tone tone = Tone::None;
    std::optional<Choice> choice; ///< What a button chooses; without one, it is the plain repair.

    bool operator==(const Detail &) const = default;
};

using Details = QList<Detail>;

/// The host's part in the run in view, its findings with their evidence, its repair and its offers.
Details hostDetails(const HostTableModel &model, const HostRow &row, const QDateTime &now);

/// Why a host is planned as it is, its preflight with remedies, and exactly what will run.
Details plannedDetails(const PlannedHost &planned);

/// Numbered, one a line.
QString stepList(const Steps &steps, PackageManager manager);

} // namespace saltlift
