#pragma once

#include <QColor>
#include <QFont>
#include <QHash>
#include <QRectF>

#include <vector>

class QPainter;
class QPdfWriter;

namespace saltlift {

/// Lays text and boxes out on pages, top to bottom, and paints them once the number of pages is known.
/// Lengths are in points, from the top left of the area inside the margins.
/// QTextDocument is not used, because it cuts a table's row, and so a host's name, at the end of a page.
class PdfPages
{
public:
    enum class Face { Title, Figure, Heading, Body, Strong, Small, Mono };

    static constexpr double width = 511;
    static constexpr double height = 744;

    /// Sets the writer's page size and resolution.
    explicit PdfPages(QPdfWriter &writer);

    double y() const { return m_y; }
    void advance(double distance) { m_y += distance; }
    /// Starts a new page unless this much fits on the current one, and says whether it did.
    bool makeRoom(double needed);

    static double lineHeight(Face face);
    /// Lines that fit the width. Where a word is wider, it is broken.
    QStringList wrap(const QString &text, Face face, double available);
    double textWidth(const QString &line, Face face) const;

    void addText(QPointF topLeft, const QString &line, Face face, QColor colour);
    void addBox(const QRectF &box, QColor colour);

    /// Paints every page, each with the footer and its number.
    bool paint(const QString &footer, QColor footerColour);

private:
    struct Mark {
        QRectF place;
        QColor colour;
        QString text; ///< Empty for a box.
        Face face = Face::Body;
    };

    const QFont &font(Face face) const { return m_fonts.at(static_cast<size_t>(face)); }
    void paintMark(QPainter &painter, const Mark &mark) const;

    QPdfWriter &m_writer;
    std::vector<QFont> m_fonts;
    std::vector<std::vector<Mark>> m_pages{1};
    QHash<std::pair<QString, std::pair<int, double>>, QStringList> m_wrapped;
    double m_y = 0;
};

} // namespace saltlift
