#pragma once

#include "models/host/facts/facts.h"
#include "models/job/pin_edit.h"

namespace saltlift {

/// The edits that make the host's pins, Salt repository stanzas, excludes and version locks agree with a version.
QList<PinEdit> pinEditsFor(const Facts &facts, const Version &target);

/// Whether a pin that disagrees with the target would hide it, or would downgrade the host afterwards.
bool pinsBlockVersion(const Facts &facts, const Version &target);

/// The reverse of those edits that are still in place.
QList<PinEdit> undoOf(const QList<PinEdit> &edits, const Facts &facts);

/// The facts as they would be after the edits.
Facts withEdits(Facts facts, const QList<PinEdit> &edits);

} // namespace saltlift
