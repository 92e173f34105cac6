#pragma once

#include <QStringList>

#include <optional>

namespace saltlift::cli {

// All text passes through printable() here, so nothing from a host or a file can steer the terminal.

void print(const QString &text);
/// On standard error.
void say(const QString &text);
void printRaw(const QByteArray &bytes);

bool hasTerminal();
/// Nothing at the end of input.
std::optional<QString> askLine(const QString &prompt, bool hidden = false);
bool confirm(const QString &question);
/// Up to the first line feed. Nothing if the descriptor cannot be read.
std::optional<QString> readLine(int descriptor);

/// The rows in aligned columns.
QString table(const QList<QStringList> &rows);
QString indented(const QString &text, int depth);

} // namespace saltlift::cli
