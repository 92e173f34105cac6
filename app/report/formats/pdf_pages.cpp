#include "app/report/formats/pdf_pages.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

namespace saltlift {

namespace {

// Fonts come in whole device units, so a unit is a tenth of a point.
constexpr int unitsPerPoint = 10;
constexpr QPointF pageMargin(42, 44);
constexpr double footerGap = 16;

struct FaceStyle {
    double size;
    bool bold;
};
constexpr std::array<FaceStyle, 7> faceStyles{
    {{19, true}, {17, true}, {11, true}, {8, false}, {8, true}, {7.2, false}, {7, false}}};

} // namespace

PdfPages::PdfPages(QPdfWriter &writer) : m_writer(writer)
{
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(72 * unitsPerPoint);
    for (const FaceStyle &style : faceStyles) {
        const bool mono = m_fonts.size() == static_cast<size_t>(Face::Mono);
        QFont face(mono ? QStringList{"DejaVu Sans Mono", "monospace"} : QStringList{"DejaVu Sans", "sans-serif"});
        face.setPixelSize(qRound(style.size * unitsPerPoint));
        face.setBold(style.bold);
        face.setHintingPreference(QFont::PreferNoHinting);
        // Without ligatures a search for "config" finds it. Scripts that need shaping still get it.
        face.setStyleStrategy(QFont::PreferNoShaping);
        m_fonts.emplace_back(face, &writer);
    }
}

bool PdfPages::makeRoom(double needed)
{
    if (m_y + needed <= height || m_y == 0)
        return false;
    m_pages.emplace_back();
    m_y = 0;
    return true;
}

double PdfPages::lineHeight(Face face)
{
    return faceStyles.at(static_cast<size_t>(face)).size * 1.4;
}

QStringList PdfPages::wrap(const QString &text, Face face, double available)
{
    QStringList &lines = m_wrapped[{text, {static_cast<int>(face), available}}];
    if (!lines.isEmpty())
        return lines;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString &paragraph : printable(text).replace('\t', QStringLiteral("    ")).split('\n')) {
        QTextLayout layout(paragraph, font(face), &m_writer);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(available * unitsPerPoint);
            lines << paragraph.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
    }
    return lines;
}

double PdfPages::textWidth(const QString &line, Face face) const
{
    return QFontMetricsF(font(face), &m_writer).horizontalAdvance(line) / unitsPerPoint;
}

void PdfPages::addText(QPointF topLeft, const QString &line, Face face, QColor colour)
{
    const double ascent = faceStyles.at(static_cast<size_t>(face)).size * 1.05;
    if (!line.isEmpty())
        m_pages.back().push_back({QRectF(topLeft + QPointF(0, ascent), QSizeF(0, 0)), colour, line, face});
}

void PdfPages::addBox(const QRectF &box, QColor colour)
{
    m_pages.back().push_back({box, colour, {}});
}

void PdfPages::paintMark(QPainter &painter, const Mark &mark) const
{
    const QRectF place((mark.place.topLeft() + pageMargin) * unitsPerPoint, mark.place.size() * unitsPerPoint);
    if (mark.text.isEmpty()) {
        painter.fillRect(place, mark.colour);
        return;
    }
    painter.setFont(font(mark.face));
    painter.setPen(mark.colour);
    painter.drawText(place.topLeft(), mark.text);
}

bool PdfPages::paint(const QString &footer, QColor footerColour)
{
    QPainter painter;
    if (!painter.begin(&m_writer))
        return false;
    const QString caption = wrap(footer, Face::Small, width * 0.75).value(0);
    for (size_t page = 0; page < m_pages.size(); ++page) {
        if (page > 0 && !m_writer.newPage())
            return false;
        for (const Mark &mark : m_pages.at(page))
            paintMark(painter, mark);
        const QString number = Tr::tr("Page %1 of %2").arg(page + 1).arg(m_pages.size());
        const double baseline = height + footerGap + lineHeight(Face::Small);
        paintMark(painter, {{0, baseline, 0, 0}, footerColour, caption, Face::Small});
        paintMark(painter,
                  {{width - textWidth(number, Face::Small), baseline, 0, 0}, footerColour, number, Face::Small});
    }
    return painter.end();
}

} // namespace saltlift
