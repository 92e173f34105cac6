#pragma once

#include "models/rehearsal/state_causes.h"
#include "models/views/details/detail.h"
#include "models/views/text_table_model.h"

namespace saltlift {

Tone markOf(RehearsalVerdict verdict);

/// One for each cause, keyed by keyOf().
TextRows rehearsalRows(const QList<SharedCause> &causes);
/// The causes with their files and remedies.
Details rehearsalDetails(const QList<SharedCause> &causes);
/// The details of one host's rehearsal.
Details rehearsalDetails(const Rehearsal &rehearsal, const Version &to);

} // namespace saltlift
