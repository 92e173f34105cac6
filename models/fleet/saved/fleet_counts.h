#pragma once

#include "models/fleet/host_record.h"

namespace saltlift {

/// How a host compares with the fleet's wanted version.
enum class Position { AtTarget, Behind, Broken, NotKnown };
template <>
inline constexpr std::array enumIds<Position>{"at_target", "behind", "broken", "not_known"};

Position positionOf(const HostRecord &record);
QString label(Position position);

struct HostCounts {
    std::array<int, enumIds<Position>.size()> counts{};

    int &operator[](Position position) { return counts.at(static_cast<size_t>(position)); }
    int operator[](Position position) const { return counts.at(static_cast<size_t>(position)); }
    int total() const;
    bool operator==(const HostCounts &) const = default;
};

/// A fleet's machines by position. One that is listed twice counts once.
struct FleetCounts {
    HostCounts all;
    QHash<QString, HostCounts> byGroup;
    QHash<QString, HostCounts> byMaster;

    static FleetCounts of(const HostRecords &records);
    void add(const HostRecord &record, Position position);
};

/// The fleet's counts at the end of a run, or before its first run.
struct Milestone {
    QDateTime time;
    QString run; ///< Empty for the counts before the first run.
    QString target;
    HostCounts hosts;
    bool operator==(const Milestone &) const = default;
};

} // namespace saltlift
