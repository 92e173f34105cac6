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
        // ="0022" is how an export keeps a spreadsheet from making a number of it.
        if (m_text.sliced(m_at).startsWith(u"=\""))
            ++m_at;
        if (!atEnd() && m_text[m_at] == '"') {
            cells << tidied(quotedCell());
        } else {
            const qsizetype start = m_at;
            while (!atCellEnd())
                ++m_at;
            cells << tidied(m_text.sliced(start, m_at - start));
        }
        if (cells.last().size() > limits::characters)
            throw Refusal{{m_nextLine},
                          Text::tr("a cell is longer than the limit of %L1 characters").arg(limits::characters)};
        if (atEnd() || m_text[m_at++] == '\n')
            break;
    }
    ++m_nextLine;
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

bool RecordReader::atCellEnd() const
{
    return atEnd() || m_text[m_at] == '\n' || m_text[m_at] == m_delimiter ||
           (m_delimiter == ' ' && m_text[m_at].isSpace());
}

void RecordReader::skipBlanks()
{
    while (!atEnd() && m_text[m_at].isSpace() && m_text[m_at] != '\n' &&
           (m_delimiter == ' ' || m_text[m_at] != m_delimiter))
        ++m_at;
}

QString RecordReader::quotedCell()
{
    const Place opening{m_nextLine};
    QString cell;
    while (true) {
        const qsizetype quote = m_text.indexOf('"', ++m_at);
        if (quote < 0)
            throw Refusal{opening, Text::tr("a quote is not closed")};
        cell += m_text.sliced(m_at, quote - m_at);
        m_at = quote + 1;
        if (atEnd() || m_text[m_at] != '"')
            break;
        cell += '"';
    }
    m_nextLine += static_cast<int>(cell.count('\n'));
    if (m_delimiter != ' ')
        skipBlanks();
    // Going on would let a stray quote swallow the rows up to the next one.
    if (!atCellEnd())
        throw Refusal{opening,
                      Text::tr("a quoted cell has text after its closing quote; write a quote inside a cell twice")};
    return cell;
}

} // namespace saltlift::inventory
