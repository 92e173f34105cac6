#include "app/inventory/table/table_reader.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/table/record_reader.h"
#include "models/base/ip_address.h"
#include "models/host/address.h"

#include <QRegularExpression>

#include <map>

namespace saltlift::inventory {

namespace {

// Removes the apostrophe that marks text in a spreadsheet. A placeholder such as "n/a" becomes empty.
QString cellValue(const QString &cell)
{
    static const QSet<QString> blanks{"-", "--", "–", "—", "n/a", "#n/a", "null", "none", "nan", "\\n"};
    if (cell.size() <= 4 && blanks.contains(cell.toLower()))
        return {};
    return cell.startsWith('\'') ? cell.sliced(1).chopped(cell.size() > 1 && cell.endsWith('\'') ? 1 : 0) : cell;
}

// A port formatted as a number: "22.0", "22,00", "2,222". "22.000" could be 22 or 22000, and stays an error.
int portOfCell(const QString &cell, const Place &place)
{
    static const QRegularExpression number(QStringLiteral(
        R"(\A(?|([0-9]{1,2})(?:[ '’\x{a0}\x{202f}]|[.,](?!000\z))([0-9]{3})|([0-9]+)())(?:[.,]00?)?\z)"));
    const auto parts = number.match(cell);
    return portFrom(parts.hasMatch() ? parts.captured(1) + parts.captured(2) : cell, place);
}

// Address managers export "192.0.2.7/24". With the host bits zero it is a network, and stays an error.
QString withoutPrefixLength(const QString &cell)
{
    const auto subnet = cell.contains('/') ? Subnet::parse(cell) : std::nullopt;
    return subnet && !subnet->isNetworkAddress() ? cell.section('/', 0, 0) : cell;
}

class TableRows
{
public:
    TableRows(const TableHeader &header, Collector &collector) : m_header(header), m_collector(collector)
    {
        for (const Column column : {Column::Name, Column::Port, Column::User, Column::IdentityFile, Column::ProxyJump,
                                    Column::Password, Column::SudoPassword})
            m_columns[column] = header.columnsFor(column).mid(0, 1);
        m_columns[Column::Groups] = header.columnsFor(Column::Groups);
        QList<qsizetype> &addresses = m_columns[Column::Address] = header.columnsFor(Column::Address);
        addresses.removeIf([this](qsizetype index) { return m_columns[Column::Name].contains(index); });
        if (addresses.isEmpty())
            std::swap(addresses, m_columns[Column::Name]);
        m_columns[Column::Id] =
            m_columns[Column::Name].isEmpty() ? header.columnsFor(Column::Id).mid(0, 1) : QList<qsizetype>();
        checkAndNoteColumns();
    }

    std::optional<Host> hostOf(const QStringList &cells, const Place &place)
    {
        if (isNonHostRow(cells, place))
            return std::nullopt;
        const bool aligned = m_header.delimiter == ' ';
        if (cells.size() > m_header.titles.size())
            throw Refusal{place,
                          Text::tr("this row has more cells than the header; quote a cell that holds the delimiter")};
        if (aligned && cells.size() < m_header.titles.size())
            throw Refusal{place, Text::tr("this row has fewer cells than the header; write - for an empty one")};
        refuseUnreadAddress(cells, place);
        Host host{value(cells, Column::Name)};
        if (const QString id = value(cells, Column::Id); id.toLongLong() == 0 && id != u"0" && !id.isEmpty())
            host.name = id;
        if (const QString port = value(cells, Column::Port); !port.isEmpty())
            host.port = portOfCell(port, place);
        host.user = value(cells, Column::User);
        host.identityFile = value(cells, Column::IdentityFile);
        host.proxyJump = value(cells, Column::ProxyJump);
        host.password = cells.value(m_columns[Column::Password].value(0, -1));
        host.sudoPassword = cells.value(m_columns[Column::SudoPassword].value(0, -1));
        host.groups = groupsOf(cells);
        QString address = value(cells, Column::Address);
        if (address.isEmpty() && host.name.isEmpty())
            throw Refusal{place, Text::tr("this row has neither a name nor an address")};
        if (address.isEmpty()) {
            m_collector.note(place, Text::tr("%1 has no address, so it is reached by its name").arg(shown(host.name)));
            address = std::exchange(host.name, {});
        }
        applyAddress(host, withoutPrefixLength(address), place);
        return host;
    }

private:
    QString value(const QStringList &cells, Column column)
    {
        for (const qsizetype index : std::as_const(m_columns[column])) {
            if (QString text = cellValue(cells.value(index)); !text.isEmpty())
                return text;
        }
        return {};
    }

    // If the real address is in a column with an unknown title, connecting by name could reach another machine.
    void refuseUnreadAddress(const QStringList &cells, const Place &place)
    {
        if (!m_columns[Column::Name].isEmpty() || IpAddress::parse(value(cells, Column::Address)))
            return;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            if (!m_used.contains(i) && IpAddress::parse(cells[i]))
                throw Refusal{place, Text::tr("the column %1 holds an IP address; title it \"address\", or remove it")
                                         .arg(shown(m_header.titles[i]))};
        }
    }

    QStringList groupsOf(const QStringList &cells)
    {
        static const QRegularExpression separators(QStringLiteral(R"([\s,;|]+)"),
                                                   QRegularExpression::UseUnicodePropertiesOption);
        QStringList groups;
        for (const qsizetype index : std::as_const(m_columns[Column::Groups]))
            groups << cellValue(cells.value(index)).split(separators, Qt::SkipEmptyParts);
        return groups;
    }

    bool isNonHostRow(const QStringList &cells, const Place &place)
    {
        static const QRegularExpression rule(QStringLiteral(R"(\A[-=:+]*\z)"));
        static const QRegularExpression footer(
            QStringLiteral(
                R"(\A((grand |sub)?totals?|sum|summe|count)([: ]|\z)|\A\(?[0-9]+ (rows?|hosts?|servers?)\b)"),
            QRegularExpression::CaseInsensitiveOption);
        const auto first =
            std::ranges::find_if_not(cells, [](const QString &cell) { return rule.match(cell).hasMatch(); });
        if (first == cells.end())
            return true;
        // A host can be called "sum", and then it has an address.
        const auto hasAddress = [&] {
            const QString address = value(cells, Column::Address);
            return address != *first && parseAddress(address);
        };
        const bool isRowNumber = first->startsWith('#') && first->sliced(1).toInt() > 0;
        if (cells == m_header.titles)
            m_collector.note(place, Text::tr("the header is repeated here, and is skipped"));
        else if (first == cells.begin() && first->startsWith('#') && !isRowNumber && !cellValue(*first).isEmpty())
            m_collector.note(place, Text::tr("this row begins with #, and is skipped"));
        else if (footer.match(*first).hasMatch() && !hasAddress())
            m_collector.note(place, Text::tr("%1 is taken for a total, and is skipped").arg(shown(*first)));
        else
            return false;
        return true;
    }

    void checkAndNoteColumns()
    {
        const Place place{m_header.line};

        QSet<QString> usedKeys;
        for (const auto &[column, indexes] : m_columns) {
            for (const qsizetype index : indexes) {
                requireDecoded(m_header.titles[index], place);
                m_used << index;
                if (column != Column::Groups)
                    usedKeys << titleKey(m_header.titles[index]);
            }
        }
        QStringList ignored;
        QSet<QString> seen;
        for (qsizetype i = 0; i < m_header.titles.size(); ++i) {
            const QString &title = m_header.titles[i];
            if (seen.contains(titleKey(title)) && usedKeys.contains(titleKey(title)))
                throw Refusal{
                    place,
                    Text::tr("there are two columns like %1; rename the one that is not meant").arg(shown(title))};
            seen << titleKey(title);
            if (!m_used.contains(i) && !title.isEmpty())
                ignored << shown(title);
        }
        if (!ignored.isEmpty())
            m_collector.note(place, Text::tr("these columns are ignored: %1").arg(ignored.join(u", ")));
        QStringList addresses;
        for (const qsizetype index : std::as_const(m_columns[Column::Address]))
            addresses << shown(m_header.titles[index]);
        if (addresses.size() > 1)
            m_collector.note(
                place, Text::tr("the address is the first of these that is filled: %1").arg(addresses.join(u", ")));
    }

    const TableHeader &m_header;
    Collector &m_collector;
    std::map<Column, QList<qsizetype>> m_columns;
    QSet<qsizetype> m_used;
};

} // namespace

void readTable(const QString &text, const TableHeader &header, Collector &collector)
{
    Place place;
    for (const QStringView line : QStringView(text).first(header.offset).tokenize(u'\n')) {
        ++place.line;
        if (std::ranges::any_of(line, [](QChar c) { return c.isLetterOrNumber(); }) && !line.startsWith(u"sep="))
            collector.note(place, Text::tr("this line is above the header, and is skipped"));
    }
    TableRows table(header, collector);
    RecordReader records(QStringView(text).sliced(header.offset), header.delimiter, header.line);
    records.next();
    QList<Row> rows;
    while (!records.atEnd()) {
        place.line = records.line();
        if (auto host = table.hostOf(records.next(), place))
            rows << Row{std::move(*host), place};
        if (rows.size() > limits::rows)
            throw tooManyHosts(place);
    }
    collector.addRows(std::move(rows));
}

} // namespace saltlift::inventory
