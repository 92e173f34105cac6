#pragma once

#include "models/plan/plan.h"

namespace saltlift {

/// A shell command, each word quoted.
QString command(const QStringList &words);

/// The commands, after the definitions of all functions of resources/host that they need, directly or not. A command or
/// a function needs:
/// - each function whose name it contains. Text that a command has in single quotes does not count;
/// - for `pm VERB`, that verb of the package manager, or of every package manager if it is not known;
/// - for `look_$KIND`, each function look_KIND whose KIND is an argument of a command;
/// - for `NAME_py` or `$PROGRAMS/NAME.py`, that Python program and those that it imports. A module that is imported
///   inside a Python function, such as observe_master, is needed only if the last word of its name is an argument of a
///   command.
QByteArray withFunctions(const QString &commands, PackageManager manager = PackageManager::None);

/// A script that runs the commands and prints a whole reply. Nothing runs before its last line has arrived.
QByteArray replyScript(const QStringList &commands, PackageManager manager = PackageManager::None);

enum class ProbeDepth {
    Brief,   ///< For a scan: no logs of healthy units, and packages only if they may have changed.
    Full,    ///< For a plan or a proof.
    Refresh, ///< Like Full, after updating the package lists.
};
template <>
inline constexpr std::array enumIds<ProbeDepth>{"brief", "full", "refresh"};

/// If `offersStamp` is still current, the host says so and does not list the available versions again. `settings` are
/// the Salt settings from the host's last probe.
QByteArray probeScript(ProbeDepth depth, const QString &offersStamp = {}, const QMap<Role, QStringList> &settings = {});

/// The script that runs relay.py on a master, which publishes Saltlift's scripts to the minions.
QByteArray relayScript();

QString stepCommand(const Step &step);

/// The script that is stored in a job's folder and runs its steps. The job's guard watches for at least `soak`.
QByteArray jobScript(const QString &id, const PlannedHost &planned, RunKind kind, Seconds lockWait, Seconds soak = {});

} // namespace saltlift
