#pragma once

#include "models/change/change.h"
#include "models/fleet/host_record.h"

namespace saltlift {

// What the store keeps besides plans, as compact JSON without passwords. Reading gives nothing for damaged text.

QByteArray eventToJson(const Event &event);
std::optional<Event> eventFromJson(const QByteArray &content);

QByteArray scanResultToJson(const ScanResult &scanResult);
std::optional<ScanResult> scanResultFromJson(const QByteArray &content);

QByteArray optionsToJson(const PlanOptions &options);
std::optional<PlanOptions> optionsFromJson(const QByteArray &content);

QByteArray changeToJson(const Change &change);
std::optional<Change> changeFromJson(const QByteArray &content);

QByteArray hostsToJson(const Hosts &hosts);
std::optional<Hosts> hostsFromJson(const QByteArray &content);

} // namespace saltlift
