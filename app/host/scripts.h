#pragma once

#include "models/plan.h"

namespace saltlift {

/// A shell command, each word quoted.
QString command(const QStringList &words);

/// The named files of resources/host after common.sh, without comments and indentation.
QByteArray library(const QStringList &files);

/// The files with the verbs of a package manager; of all of them if it is not known yet.
QStringList packageManagerFiles(PackageManager manager);

/// A script that runs the commands and prints a whole reply. Nothing runs before its last line has arrived.
QByteArray replyScript(const QStringList &files, const QStringList &commands);

const QByteArray &probeScript(bool refreshLists);

QString stepCommand(const Step &step);

/// What a job's folder holds as its script.
QByteArray jobScript(const QString &id, const PlannedHost &planned, RunKind kind, Seconds lockWait);

} // namespace saltlift
