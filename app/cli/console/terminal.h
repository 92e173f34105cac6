#pragma once

#include <QStringList>

#include <optional>

namespace saltlift::cli {

// All functions except printRaw() pass text through printable(), so that a host or a file cannot send escape sequences
// to the terminal.

void print(const QString &text);
/// Prints on standard error.
void say(const QString &text);
void printRaw(const QByteArray &bytes);

bool hasTerminal();
/// Returns nothing at the end of input.
std::optional<QString> askLine(const QString &prompt, bool hidden = false);
bool confirm(const QString &question);
/// Reads up to the first line feed. Returns nothing if the descriptor cannot be read.
std::optional<QString> readLine(int descriptor);

/// The rows in aligned columns.
QString table(const QList<QStringList> &rows);
QString indented(const QString &text, int depth);

} // namespace saltlift::cli
