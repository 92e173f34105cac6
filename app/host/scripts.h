#pragma once

#include "models/plan/plan.h"

namespace saltlift {

/// A shell command, each word quoted.
QString command(const QStringList &words);

/// The named files of resources/host after common.sh, without comments and indentation. NAME.py becomes the function
/// NAME_py, which prints it.
QByteArray library(const QStringList &files);

/// The files with the verbs of a package manager; of all of them if it is not known yet.
QStringList packageManagerFiles(PackageManager manager);

/// A script that runs the commands and prints a whole reply. Nothing runs before its last line has arrived.
QByteArray replyScript(const QStringList &files, const QStringList &commands);

enum class ProbeDepth {
    Brief,   ///< For a look at the fleet: no logs of units that look well, and packages only if they may have changed.
    Full,    ///< For a plan or a proof.
    Refresh, ///< The whole, after updating the package lists.
};
template <>
inline constexpr std::array enumIds<ProbeDepth>{"brief", "full", "refresh"};

/// With the stamp of offers that are already known, the host says if they still hold, and does not list them.
/// `settings` are those of the host's last facts.
QByteArray probeScript(ProbeDepth depth, const QString &offersStamp = {}, const QMap<Role, QStringList> &settings = {});

/// The files that compile a host's states.
QStringList stateFiles();

/// For a master, which then publishes what it is given.
QByteArray relayScript();

QString stepCommand(const Step &step);

/// What a job's folder holds as its script. Its guard watches for at least the soak.
QByteArray jobScript(const QString &id, const PlannedHost &planned, RunKind kind, Seconds lockWait, Seconds soak = {});

} // namespace saltlift
