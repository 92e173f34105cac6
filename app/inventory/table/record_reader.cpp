#include "app/inventory/table/record_reader.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/refusal.h"
#include "app/inventory/source_text.h"

namespace saltlift::inventory {

QStringList RecordReader::next()
{
    QStringList cells;
    while (true) {
        if (cells.size() == limits::columns)
            throw Refusal{{m_nextLine}, Text::tr("there are more columns than the limit of %L1").arg(limits::columns)};
        skipBlanks();
        // An export writes ="0022" so that a spreadsheet does not turn the text into a number.
        if (m_text.sliced(m_position).startsWith(u"=\""))
            ++m_position;
        if (!atEnd() && m_text[m_position] == '"') {
            cells << tidied(quotedCell());
        } else {
            const qsizetype start = m_position;
            while (!atCellEnd())
                ++m_position;
            cells << tidied(m_text.sliced(start, m_position - start));
        }
        if (cells.last().size() > limits::characters)
            throw Refusal{{m_nextLine},
                          Text::tr("a cell is longer than the limit of %L1 characters").arg(limits::characters)};
        if (atEnd() || m_text[m_position++] == '\n')
            break;
    }
    ++m_nextLine;
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

bool RecordReader::atCellEnd() const
{
    return atEnd() || m_text[m_position] == '\n' || m_text[m_position] == m_delimiter ||
           (m_delimiter == ' ' && m_text[m_position].isSpace());
}

void RecordReader::skipBlanks()
{
    while (!atEnd() && m_text[m_position].isSpace() && m_text[m_position] != '\n' &&
           (m_delimiter == ' ' || m_text[m_position] != m_delimiter))
        ++m_position;
}

QString RecordReader::quotedCell()
{
    const Place opening{m_nextLine};
    QString cell;
    while (true) {
        const qsizetype quote = m_text.indexOf('"', ++m_position);
        if (quote < 0)
            throw Refusal{opening, Text::tr("a quote is not closed")};
        cell += m_text.sliced(m_position, quote - m_position);
        m_position = quote + 1;
        if (atEnd() || m_text[m_position] != '"')
            break;
        cell += '"';
    }
    m_nextLine += static_cast<int>(cell.count('\n'));
    if (m_delimiter != ' ')
        skipBlanks();
    // If reading continued, a stray quote would put all rows up to the next quote into one cell.
    if (!atCellEnd())
        throw Refusal{opening,
                      Text::tr("a quoted cell has text after its closing quote; write a quote inside a cell twice")};
    return cell;
}

} // namespace saltlift::inventory
