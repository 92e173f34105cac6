#include "app/report/formats/pdf_pages.h"
#include "app/report/formats/writers.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPdfWriter>

namespace saltlift {

namespace {

using Face = PdfPages::Face;

constexpr QRgb textColour = 0x1b2430;
constexpr QRgb mutedColour = 0x5a6675;
constexpr QRgb ruleColour = 0xdde2e8;
constexpr QRgb panelColour = 0xf3f5f8;
constexpr std::array<QRgb, 2> seriesColours{0x97a3b3, 0x2563b0};
constexpr std::array<QRgb, 4> toneColours{textColour, 0x17693a, 0x875200, 0xb0221c};
constexpr std::array<QRgb, 4> toneBackgrounds{panelColour, 0xe4f4ea, 0xfdf1d8, 0xfce8e6};
constexpr double pageWidth = PdfPages::width;
constexpr double cellPadding = 4;
constexpr double rowPadding = 3;

QRgb colourOf(Report::Tone tone)
{
    return toneColours.at(static_cast<size_t>(tone));
}

class PdfComposer
{
public:
    explicit PdfComposer(PdfPages &pages) : m_pages(pages) {}

    void add(const Report &report)
    {
        addLines({block(report.title, 0, pageWidth, Face::Title)});
        addLines({block(report.byline, 0, pageWidth, Face::Body, mutedColour)});
        m_pages.advance(10);
        addVerdict(report.verdict);
        addTallies(report.tallies);
        for (const Report::Section &section : report.sections) {
            m_pages.advance(16);
            m_pages.makeRoom(minSectionHeight(section));
            addLines({block(section.title, 0, pageWidth, Face::Heading)});
            m_pages.advance(4);
            if (!section.lead.isEmpty()) {
                addLines({block(section.lead, 0, pageWidth, Face::Body, mutedColour)});
                m_pages.advance(4);
            }
            std::visit([this](const auto &body) { addBody(body); }, section.body);
            m_header.clear();
        }
    }

private:
    struct TextBlock {
        QStringList lines;
        double x = 0;
        Face face = Face::Body;
        QRgb colour = textColour;
    };
    using TextBlocks = QList<TextBlock>;

    TextBlock block(const QString &text, double x, double width, Face face = Face::Body, QRgb colour = textColour)
    {
        return {m_pages.wrap(text, face, width), x, face, colour};
    }

    TextBlock cell(const Report::Text &text, double x, double width)
    {
        return block(text.text, x + cellPadding, width - 1.5 * cellPadding,
                     text.tone == Report::Tone::Plain ? Face::Body : Face::Strong, colourOf(text.tone));
    }

    static qsizetype lineCount(const TextBlocks &blocks)
    {
        return std::ranges::max(blocks, {}, [](const TextBlock &each) { return each.lines.size(); }).lines.size();
    }

    static double heightOf(const TextBlocks &blocks)
    {
        return static_cast<double>(lineCount(blocks)) * PdfPages::lineHeight(blocks.first().face);
    }

    // A heading stays with what follows it, and a short figure stays whole.
    static double minSectionHeight(const Report::Section &section)
    {
        qsizetype rows = 2;
        if (const auto *chart = std::get_if<Report::Chart>(&section.body))
            rows = chart->entries.size();
        else if (const auto *timeline = std::get_if<Report::Timeline>(&section.body))
            rows = timeline->spans.size();
        else if (const auto *details = std::get_if<Report::Details>(&section.body))
            rows = details->size();
        return 55 + 18 * static_cast<double>(std::min<qsizetype>(rows, 12));
    }

    void makeRoom(double needed)
    {
        if (m_pages.makeRoom(std::min(needed, PdfPages::height / 3)) && !m_header.isEmpty())
            addHeader(std::exchange(m_header, {}));
    }

    // Adds the blocks side by side, one line at a time, so that long text continues on the next page.
    void addLines(const TextBlocks &blocks, std::optional<QRgb> background = {})
    {
        const double step = PdfPages::lineHeight(blocks.first().face);
        for (qsizetype line = 0, count = lineCount(blocks); line < count; ++line) {
            makeRoom(step);
            if (background)
                m_pages.addBox({0, m_pages.y(), pageWidth, step + 0.5}, *background);
            for (const TextBlock &each : blocks)
                m_pages.addText({each.x, m_pages.y()}, each.lines.value(line), each.face, each.colour);
            m_pages.advance(step);
        }
    }

    void addPanel(const TextBlocks &blocks, QRgb background, double padding)
    {
        m_pages.addBox({0, m_pages.y(), pageWidth, padding + 0.5}, background);
        m_pages.advance(padding);
        addLines(blocks, background);
        m_pages.addBox({0, m_pages.y(), pageWidth, padding}, background);
        m_pages.advance(padding);
    }

    void addHeader(const TextBlocks &titles)
    {
        addPanel(titles, panelColour, rowPadding);
        m_header = titles;
    }

    TextBlock title(const QString &text, double x, double width)
    {
        return block(text, x + cellPadding, width - 1.5 * cellPadding, Face::Strong, mutedColour);
    }

    void addVerdict(const Report::Text &verdict)
    {
        const double top = m_pages.y();
        addPanel({block(verdict.text, 14, pageWidth - 24, Face::Heading, colourOf(verdict.tone))},
                 toneBackgrounds.at(static_cast<size_t>(verdict.tone)), 9);
        m_pages.addBox({0, top, 3.5, m_pages.y() - top}, colourOf(verdict.tone));
    }

    void addTallies(const QList<Report::Tally> &tallies)
    {
        if (tallies.isEmpty())
            return;
        const double width = pageWidth / static_cast<double>(std::max<qsizetype>(tallies.size(), 5));
        TextBlocks figures;
        TextBlocks labels;
        for (const Report::Tally &tally : tallies) {
            const double x = width * static_cast<double>(figures.size());
            figures << block(QString::number(tally.count), x, pageWidth, Face::Figure, colourOf(tally.label.tone));
            labels << block(tally.label.text, x, width - cellPadding, Face::Body, mutedColour);
        }
        m_pages.advance(10);
        addLines(figures);
        addLines(labels);
    }

    void addBody(std::monostate) {}

    void addBody(const Report::Details &details)
    {
        constexpr double labelWidth = 130;
        for (const Report::Detail &detail : details) {
            addLines({block(detail.label, 0, labelWidth - cellPadding, Face::Body, mutedColour),
                      block(detail.value, labelWidth, pageWidth - labelWidth)});
            m_pages.advance(2);
        }
    }

    void addBody(const Report::Table &table)
    {
        double weights = 0;
        for (const Report::Column &column : table.columns)
            weights += column.weight;
        QList<double> edges{0};
        TextBlocks titles;
        for (const Report::Column &column : table.columns) {
            const double width = pageWidth * column.weight / weights;
            titles << title(column.title, edges.last(), width);
            edges << edges.last() + width;
        }
        addHeader(titles);
        for (const Report::Row &row : table.rows) {
            TextBlocks cells;
            for (qsizetype i = 0; i < row.cells.size(); ++i)
                cells << cell(row.cells.at(i), edges.at(i), edges.at(i + 1) - edges.at(i));
            const TextBlocks notes{row.notes.isEmpty()
                                       ? TextBlock()
                                       : block(row.notes.join('\n'), 14, pageWidth - 18, Face::Small, mutedColour)};
            makeRoom(heightOf(cells) + heightOf(notes) + 2 * rowPadding);
            m_pages.advance(rowPadding);
            addLines(cells);
            addLines(notes);
            m_pages.advance(rowPadding);
            m_pages.addBox({0, m_pages.y(), pageWidth, 0.5}, ruleColour);
        }
    }

    void addBody(const Report::Chart &chart)
    {
        constexpr double labelWidth = 101;
        constexpr double seriesWidth = (pageWidth - labelWidth) / 2;
        addHeader({title(Tr::tr("Version"), 0, labelWidth), title(chart.series.front(), labelWidth, seriesWidth),
                   title(chart.series.back(), labelWidth + seriesWidth, seriesWidth)});
        for (const Report::Chart::Entry &entry : chart.entries) {
            makeRoom(18);
            m_pages.advance(5);
            TextBlocks texts{cell({entry.version}, 0, labelWidth)};
            for (size_t i = 0; i < entry.counts.size(); ++i) {
                const auto count = static_cast<double>(entry.counts.at(i));
                double x = labelWidth + seriesWidth * static_cast<double>(i) + cellPadding;
                if (count > 0) {
                    const double length =
                        std::max(1.0, (seriesWidth - 44) * count / static_cast<double>(chart.largest));
                    m_pages.addBox({x, m_pages.y() + 0.5, length, 10}, seriesColours.at(i));
                    x += length + cellPadding;
                }
                texts << block(QString::number(entry.counts.at(i)), x, pageWidth, Face::Body,
                               count > 0 ? textColour : mutedColour);
            }
            addLines(texts);
        }
    }

    void addBody(const Report::Timeline &timeline)
    {
        constexpr double left = 150;
        constexpr double track = 165;
        constexpr double timeWidth = 84;
        for (const Report::Timeline::Span &span : timeline.spans) {
            makeRoom(30);
            m_pages.addBox({left, m_pages.y() + 0.5, track, 10}, panelColour);
            if (span.to > span.from)
                m_pages.addBox({left + track * span.from, m_pages.y() + 0.5, track * (span.to - span.from), 10},
                               colourOf(span.result.tone));
            addLines({cell({span.label}, 0, left), cell({span.time}, left + track, timeWidth),
                      cell(span.result, left + track + timeWidth, pageWidth - left - track - timeWidth)});
            m_pages.advance(5);
        }
        const auto centred = [&](const QString &time, double at) {
            return block(time, at - m_pages.textWidth(time, Face::Small) / 2, track, Face::Small, mutedColour);
        };
        addLines({centred(timeline.start, left), centred(timeline.end, left + track)});
    }

    void addBody(const Report::Excerpts &excerpts)
    {
        for (const Report::Excerpt &excerpt : excerpts) {
            const TextBlocks text{block(excerpt.text, 6, pageWidth - 12, Face::Mono)};
            makeRoom(50);
            addLines({block(excerpt.title, 0, pageWidth, Face::Strong)});
            m_pages.advance(3);
            addPanel(text, panelColour, 5);
            m_pages.advance(8);
        }
    }

    PdfPages &m_pages;
    TextBlocks m_header; ///< Of the table in progress, to repeat on each page.
};

} // namespace

Result<QByteArray> writePdf(const Report &report)
{
    const auto failure = [](const QString &message) { return Error{ErrorId::PdfFailed, message}; };
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return failure(Tr::tr("A PDF needs Qt's graphics, which this program has not started."));
    if (QFontDatabase::families().isEmpty())
        return failure(
            Tr::tr("A PDF needs a font, and this machine has none. Install one, such as fonts-dejavu-core."));

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(printableLine(report.title));
    writer.setCreator(QStringLiteral("Saltlift"));
    PdfPages pages(writer);
    PdfComposer(pages).add(report);
    if (!pages.paint(report.title, mutedColour))
        return failure(Tr::tr("Qt could not write the PDF."));
    return buffer.data();
}

} // namespace saltlift
