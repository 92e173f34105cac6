#include "app/report/formats/writers.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QFile>

// The linker takes a static library's resources only if they are named, which must be outside any namespace.
static void linkReportResources()
{
    Q_INIT_RESOURCE(report);
}

namespace saltlift {

namespace {

QString htmlText(const QString &text)
{
    return printable(text).toHtmlEscaped();
}

QString toneClass(Report::Tone tone)
{
    constexpr std::array names{"plain", "good", "warn", "bad"};
    return QString::fromLatin1(names.at(static_cast<size_t>(tone)));
}

QString htmlText(const Report::Text &text)
{
    if (text.tone == Report::Tone::Plain)
        return htmlText(text.text);
    return QStringLiteral(R"(<span class="tag %1">%2</span>)").arg(toneClass(text.tone), htmlText(text.text));
}

QString percent(double share)
{
    return QString::number(share * 100, 'f', 2) + '%';
}

QString htmlOf(std::monostate)
{
    return {};
}

QString htmlOf(const Report::Details &details)
{
    QString out = QStringLiteral("<dl>\n");
    for (const Report::Detail &detail : details)
        out += "<dt>" + htmlText(detail.label) + "</dt><dd>" + htmlText(detail.value) + "</dd>\n";
    return out + "</dl>\n";
}

QString htmlOf(const Report::Table &table)
{
    double weights = 0;
    for (const Report::Column &column : table.columns)
        weights += column.weight;
    QString out = QStringLiteral("<table class=\"list\">\n<thead><tr>");
    for (const Report::Column &column : table.columns)
        out += QStringLiteral(R"(<th scope="col" style="width:%1">%2</th>)")
                   .arg(percent(column.weight / weights), htmlText(column.title));
    out += "</tr></thead>\n<tbody>\n";
    for (const Report::Row &row : table.rows) {
        out += "<tr>";
        for (const Report::Text &cell : row.cells)
            out += "<td>" + htmlText(cell) + "</td>";
        out += "</tr>\n";
        if (row.notes.isEmpty())
            continue;
        out += QStringLiteral(R"(<tr class="notes"><td colspan="%1">)").arg(row.cells.size());
        for (const QString &note : row.notes)
            out += "<p>" + htmlText(note) + "</p>";
        out += "</td></tr>\n";
    }
    return out + "</tbody>\n</table>\n";
}

QString htmlOf(const Report::Chart &chart)
{
    QString out = QStringLiteral(R"(<table class="chart"><thead><tr><th scope="col">%1</th><th scope="col">%2</th>)"
                                 R"(<th scope="col">%3</th></tr></thead><tbody>)")
                      .arg(htmlText(Tr::tr("Version")), htmlText(chart.series.front()), htmlText(chart.series.back()));
    for (const Report::Chart::Entry &entry : chart.entries) {
        out += "\n<tr><th scope=\"row\">" + htmlText(entry.version) + "</th>";
        for (const qsizetype count : entry.counts) {
            // The longest bar leaves room for its number.
            const double share = 0.85 * static_cast<double>(count) / static_cast<double>(chart.largest);
            out += count == 0 ? QStringLiteral(R"(<td class="none">0</td>)")
                              : QStringLiteral(R"(<td><span class="bar" style="width:%1"></span>%2</td>)")
                                    .arg(percent(share), QString::number(count));
        }
        out += "</tr>";
    }
    return out + "\n</tbody></table>\n";
}

QString htmlOf(const Report::Timeline &timeline)
{
    QString out = QStringLiteral("<table class=\"timeline\">\n");
    for (const Report::Timeline::Span &span : timeline.spans) {
        out += QStringLiteral(R"(<tr><th scope="row">%1</th><td class="span"><div class="track">)"
                              R"(<div class="%2" style="margin-left:%3;width:%4"></div></div></td>)"
                              "<td>%5</td><td>%6</td></tr>\n")
                   .arg(htmlText(span.label), toneClass(span.result.tone), percent(span.from),
                        percent(span.to - span.from), htmlText(span.time), htmlText(span.result));
    }
    return out + QStringLiteral(R"(<tr><td></td><td><div class="axis"><span>%1</span><span>%2</span></div></td>)"
                                "<td></td><td></td></tr>\n</table>\n")
                     .arg(htmlText(timeline.start), htmlText(timeline.end));
}

QString htmlOf(const Report::Excerpts &excerpts)
{
    QString out;
    for (const Report::Excerpt &excerpt : excerpts)
        out += "<h3>" + htmlText(excerpt.title) + "</h3>\n<pre>" + htmlText(excerpt.text) + "</pre>\n";
    return out;
}

QString styleSheet()
{
    linkReportResources();
    QFile file(QStringLiteral(":/report/report.css"));
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

} // namespace

QByteArray writeHtml(const Report &report)
{
    //: The code of the language that this text is translated into.
    const QString language = Tr::tr("en");
    QString out = QStringLiteral(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
%3</style>
</head>
<body>
<main>
<h1>%2</h1>
<p class="byline">%4</p>
<p class="verdict %5">%6</p>
<ul class="tallies">
)")
                      .arg(htmlText(language), htmlText(report.title), styleSheet(), htmlText(report.byline),
                           toneClass(report.verdict.tone), htmlText(report.verdict.text));
    for (const Report::Tally &tally : report.tallies)
        out += QStringLiteral("<li class=\"%1\"><b>%2</b> %3</li>\n")
                   .arg(toneClass(tally.label.tone), QString::number(tally.count), htmlText(tally.label.text));
    out += "</ul>\n";
    for (const Report::Section &section : report.sections) {
        out += "<section>\n<h2>" + htmlText(section.title) + "</h2>\n";
        if (!section.lead.isEmpty())
            out += "<p class=\"lead\">" + htmlText(section.lead) + "</p>\n";
        out += std::visit([](const auto &body) { return htmlOf(body); }, section.body) + "</section>\n";
    }
    return (out + "</main>\n</body>\n</html>\n").toUtf8();
}

} // namespace saltlift
