#pragma once

#include "models/base/message.h"
#include "models/fleet/host_record.h"
#include "models/fleet/master_replies.h"
#include "models/proof/health.h"
#include "models/rehearsal/rehearsal.h"

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

namespace saltlift {

/// What a package manager says that an install would do.
struct Simulation {
    Message error; ///< Empty if it would work.
    QStringList removes;
    bool installsNothing = false; ///< The extra packages are all installed already.
    qint64 downloadKiB = 0;
    qint64 installKiB = 0;
    QString states; ///< Equal on hosts with the same SLS files; empty if those are not known.
};

/// A package of Salt's whose version a state sets, or a pin that a state manages.
struct StateManagedItem {
    QString file;
    QString name;    ///< The package's, or the pin's path.
    QString version; ///< Of a package, as the state has it.
};

/// A host's answers to the checks for risks.
struct Risks {
    std::optional<CheckResult> check;
    QStringList notAtBoot; ///< Services that run, and that a boot would not start.
    QList<StateManagedItem> managed;
};

/// What a master's minions are doing, by minion id.
struct BusReport {
    QStringList answering;
    QMap<QString, QStringList> jobs;
    QMap<QString, QStringList> schedules; ///< From pillar, as "name (function)".
};

/// What preflight asked of hosts beyond their facts, by host name.
struct PreflightResults {
    QHash<QString, Simulation> simulations;
    QHash<QString, Risks> risks;
    QHash<QString, QString> sealedChecks;
    QSet<QString> sealingFailed;
    MasterReplies<BusReport> buses;
    MasterReplies<AnsweredVersions> answers; ///< Of all of a master's minions, before it is rolled back.
    QHash<QString, Rehearsal> rehearsals;    ///< The latest, if it is recent.
};

} // namespace saltlift
