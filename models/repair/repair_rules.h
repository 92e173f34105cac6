#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// The shortest safe repair of the host, including the given choices that apply to it. Nothing if no step helps.
std::optional<Repair> chooseRepair(const HostRecord &record, const Fleet &fleet, const QList<Choice> &choices);

/// Takes the packages from whatever state they are in to that version, fully installed.
Steps packageRepairSteps(const Facts &facts, const Version &version);

/// The choices that apply to the host.
QList<Offer> offers(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
