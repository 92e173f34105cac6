#pragma once

#include "app/report/json/document_object.h"
#include "app/report/report.h"
#include "models/run/evidence/state_proof.h"

namespace saltlift {

/// Adds the keys "rehearsal" and "like" to a host, where they apply.
void addRehearsal(DocumentObject &host, const std::optional<Rehearsal> &rehearsal, const Version &to);
/// The causes across all hosts, and the number with each verdict.
QJsonObject tallyObject(const RehearsalTally &tally);

/// Adds nothing if there is no cause.
void addCauses(Report &report, const RehearsalTally &tally, const QString &title);
/// The tally's headline, in the colour of its worst verdict.
Report::Text verdictOf(const RehearsalTally &tally);
Report reportOfRehearsal(const RunState &run);

} // namespace saltlift
