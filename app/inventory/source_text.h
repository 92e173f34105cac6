#pragma once

#include <QString>

namespace saltlift::inventory {

/// The bytes of a file or a pipe, up to the size limit. Throws Refusal.
QByteArray readSource(const QString &path);

/// Text with plain line feeds, from UTF-8 or what a byte order mark says. Throws Refusal for what is not text.
QString decodeSource(const QByteArray &content);

/// The number of the line that holds an offset, from 1.
int lineAt(QStringView text, qsizetype offset);

/// Without the spaces and invisible characters that copying from a page or a spreadsheet leaves behind.
QString tidied(QStringView text);

QString withoutQuotes(const QString &value);

} // namespace saltlift::inventory
