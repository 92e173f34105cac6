#pragma once

#include <QStringList>

namespace saltlift::simulator {

/// The words of each command in a piece of shell, with their quotes taken off.
QList<QStringList> commandsIn(QStringView script);

/// The commands that a script of Saltlift's runs, without the functions that it brings along.
QList<QStringList> requestIn(const QByteArray &script);

/// The lines of a job's script that name its steps.
QStringList stepsIn(const QString &jobScript);

} // namespace saltlift::simulator
