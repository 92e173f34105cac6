#pragma once

#include <QStringList>

namespace saltlift::inventory {

/// Splits delimited text into rows of cells, with quoting as in RFC 4180. A space as the delimiter stands for any run
/// of blanks.
class RecordReader
{
public:
    RecordReader(QStringView text, QChar delimiter, int firstLine)
        : m_text(text), m_delimiter(delimiter), m_nextLine(firstLine)
    {}

    bool atEnd() const { return m_position >= m_text.size(); }

    /// The line on which the next row begins.
    int line() const { return m_nextLine; }

    /// Cells are trimmed. Throws Refusal.
    QStringList next();

private:
    bool atCellEnd() const;
    void skipBlanks();
    QString quotedCell();

    QStringView m_text;
    QChar m_delimiter;
    qsizetype m_position = 0;
    int m_nextLine;
};

} // namespace saltlift::inventory
