#pragma once

#include "models/version.h"

#include <QHash>
#include <QMap>
#include <QStringList>

namespace saltlift {

/// What a package manager says that an install would do.
struct Simulation {
    QString error; ///< Empty if it would work.
    QStringList removes;
    qint64 downloadKiB = 0;
    qint64 installKiB = 0;
};

/// The versions that minions answered with, by minion id.
using Answers = QMap<QString, Version>;

/// What a master's minions are doing, by minion id.
struct BusReport {
    QMap<QString, QStringList> jobs;
    QMap<QString, QStringList> schedules; ///< From pillar, as "name (function)".
};

/// What preflight asked of hosts beyond their facts, by host name.
struct Trials {
    QHash<QString, Simulation> simulations;
    QHash<QString, BusReport> buses;
    QHash<QString, Answers> answers; ///< Of all of a master's minions, before it is rolled back.
};

} // namespace saltlift
