#pragma once

#include "models/views/details/detail.h"
#include "models/views/hosts/host_table_model.h"

namespace saltlift {

/// The host's repair and its offers, its part in the runs in view, and its findings with their evidence.
Details hostDetails(const HostTableModel &model, const HostRow &row, const QDateTime &now);

/// Why a host is planned as it is, its preflight with remedies, and exactly what will run.
Details plannedDetails(const PlannedHost &planned);

} // namespace saltlift
