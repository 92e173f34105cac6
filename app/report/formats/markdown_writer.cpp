#include "app/report/formats/writers.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QRegularExpression>

namespace saltlift {

namespace {

// For text that does not begin a line.
QString markdownText(const QString &text)
{
    static const QRegularExpression markup(QStringLiteral(R"(([\\`*_\[\]<>|~&#$]|:(?=//)|(?<=www)\.))"));
    // No escape stops an issue tracker from notifying an @name, but an invisible word joiner does.
    static const QRegularExpression mention(QStringLiteral("(?<![A-Za-z0-9])@"));
    return printableLine(text).replace(markup, QStringLiteral(R"(\\1)")).replace(mention, QStringLiteral("@\u2060"));
}

QString markdownText(const Report::Text &text)
{
    const QString escaped = markdownText(text.text);
    return text.tone == Report::Tone::Bad ? "**" + escaped + "**" : escaped;
}

QString markdownRow(const QStringList &cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

QString markdownHeader(QStringList titles)
{
    for (QString &title : titles)
        title = markdownText(title);
    return markdownRow(titles) + markdownRow(QStringList(titles.size(), QStringLiteral("---")));
}

QString markdownOf(std::monostate)
{
    return {};
}

QString markdownOf(const Report::Details &details)
{
    QString out;
    for (const Report::Detail &detail : details)
        out += "- **" + markdownText(detail.label) + ":** " + markdownText(detail.value) + '\n';
    return out;
}

QString markdownOf(const Report::Table &table)
{
    const bool withNotes = std::ranges::any_of(table.rows, [](const Report::Row &row) { return !row.notes.isEmpty(); });
    QStringList titles;
    for (const Report::Column &column : table.columns)
        titles << column.title;
    if (withNotes)
        titles << Tr::tr("Notes");
    QString out = markdownHeader(titles);
    for (const Report::Row &row : table.rows) {
        QStringList cells;
        for (const Report::Text &cell : row.cells)
            cells << markdownText(cell);
        if (withNotes)
            cells << markdownText(row.notes.join(" · "));
        out += markdownRow(cells);
    }
    return out;
}

QString markdownOf(const Report::Chart &chart)
{
    constexpr qsizetype fullBar = 16;
    QString out = markdownHeader({Tr::tr("Version"), chart.series.front(), chart.series.back()});
    for (const Report::Chart::Entry &entry : chart.entries) {
        QStringList cells{markdownText(entry.version)};
        for (const qsizetype count : entry.counts) {
            const QString bar((count * fullBar + chart.largest - 1) / chart.largest, u'█');
            cells << (bar + ' ' + QString::number(count)).trimmed();
        }
        out += markdownRow(cells);
    }
    return out;
}

QString markdownOf(const Report::Timeline &timeline)
{
    QString out = markdownHeader({Tr::tr("Wave"), Tr::tr("When"), Tr::tr("Result")});
    for (const Report::Timeline::Span &span : timeline.spans)
        out += markdownRow({markdownText(span.label), markdownText(span.time), markdownText(span.result)});
    return out;
}

QString markdownOf(const Report::Excerpts &excerpts)
{
    QStringList blocks;
    for (const Report::Excerpt &excerpt : excerpts) {
        const QString text = printable(excerpt.text);
        QString fence = QStringLiteral("```");
        while (text.contains(fence))
            fence += fence;
        blocks << QStringLiteral("### %1\n\n%2text\n%3\n%2\n").arg(markdownText(excerpt.title), fence, text);
    }
    return blocks.join('\n');
}

} // namespace

QByteArray writeMarkdown(const Report &report)
{
    QStringList tallies;
    for (const Report::Tally &tally : report.tallies)
        tallies << markdownText(tally.label.text) + ": " + QString::number(tally.count);
    QStringList blocks{"# " + markdownText(report.title) + '\n', "**" + markdownText(report.verdict.text) + "**\n",
                       tallies.join(" · ") + '\n'};
    for (const Report::Section &section : report.sections) {
        blocks << "## " + markdownText(section.title) + '\n';
        if (!section.lead.isEmpty())
            blocks << markdownText(section.lead) + '\n';
        blocks << std::visit([](const auto &body) { return markdownOf(body); }, section.body);
    }
    blocks << markdownText(report.byline) + '\n';
    blocks.removeAll(QString());
    return blocks.join('\n').toUtf8();
}

} // namespace saltlift
