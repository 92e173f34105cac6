#include "ui/style/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace saltlift {

namespace {

// On a grid of 16 by 16.
void paintSymbol(QPainter &painter, Symbol symbol)
{
    const auto line = [&painter](const QList<QPointF> &points) { painter.drawPolyline(points); };
    const auto lines = [&painter](const QList<QLineF> &all) { painter.drawLines(all); };
    switch (symbol) {
    case Symbol::Scan:
        painter.drawArc(QRectF(2.5, 2.5, 11, 11), 25 * 16, 305 * 16);
        return line({{13.5, 2.3}, {13.5, 6}, {9.8, 6}});
    case Symbol::Download:
        line({{2.5, 10.5}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10.5}});
        return lines({{8, 2, 8, 10}, {5, 7, 8, 10}, {11, 7, 8, 10}});
    case Symbol::Repair:
        return line({{11.5, 2},
                     {9, 2},
                     {7, 4},
                     {7, 6.8},
                     {2, 11.8},
                     {4.2, 14},
                     {9.2, 9},
                     {12, 9},
                     {14, 7},
                     {14, 4.5},
                     {12, 6.5},
                     {9.5, 4},
                     {11.5, 2}});
    case Symbol::Upgrade: return lines({{8, 11, 8, 2.5}, {4, 6.5, 8, 2.5}, {12, 6.5, 8, 2.5}, {3.5, 14, 12.5, 14}});
    case Symbol::Report:
        line({{3.5, 1.5}, {9.5, 1.5}, {12.5, 4.5}, {12.5, 14.5}, {3.5, 14.5}, {3.5, 1.5}});
        return lines({{6, 8, 10, 8}, {6, 11, 10, 11}});
    case Symbol::Pause: return lines({{5.5, 3.5, 5.5, 12.5}, {10.5, 3.5, 10.5, 12.5}});
    case Symbol::Stop: return painter.drawRoundedRect(QRectF(3.5, 3.5, 9, 9), 1.5, 1.5);
    case Symbol::Limits: return lines({{2, 5, 14, 5}, {2, 11, 14, 11}, {10.5, 3, 10.5, 7}, {5.5, 9, 5.5, 13}});
    case Symbol::Panel:
        painter.drawRoundedRect(QRectF(1.5, 2.5, 13, 11), 1.5, 1.5);
        return lines({{10, 2.5, 10, 13.5}});
    case Symbol::Search: painter.drawEllipse(QRectF(2.5, 2.5, 8.5, 8.5)); return lines({{10, 10, 13.8, 13.8}});
    case Symbol::Terminal: return lines({{2.5, 4, 6.5, 8}, {2.5, 12, 6.5, 8}, {8.5, 12.5, 13.5, 12.5}});
    case Symbol::Copy:
        painter.drawRoundedRect(QRectF(5.5, 5.5, 8, 8), 1.5, 1.5);
        return line({{2.5, 10.5}, {2.5, 2.5}, {10.5, 2.5}});
    case Symbol::Folder: return line({{1.5, 3}, {6, 3}, {8, 5}, {14.5, 5}, {14.5, 13}, {1.5, 13}, {1.5, 3}});
    case Symbol::Enlarge:
        line({{9.5, 2.5}, {13.5, 2.5}, {13.5, 6.5}});
        line({{6.5, 13.5}, {2.5, 13.5}, {2.5, 9.5}});
        return lines({{13.5, 2.5, 9.3, 6.7}, {2.5, 13.5, 6.7, 9.3}});
    }
}

class SymbolEngine : public QIconEngine
{
public:
    SymbolEngine(Symbol symbol, QPalette::ColorRole role) : m_symbol(symbol), m_role(role) {}

    QIconEngine *clone() const override { return new SymbolEngine(m_symbol, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        const QColor color =
            mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::ButtonText) : palette.color(m_role);
        const qreal side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(side / 16, side / 16);
        painter->setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintSymbol(*painter, m_symbol);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Symbol m_symbol;
    QPalette::ColorRole m_role;
};

} // namespace

QIcon iconOf(Symbol symbol, bool onPrimaryButton)
{
    return QIcon(new SymbolEngine(symbol, onPrimaryButton ? QPalette::HighlightedText : QPalette::ButtonText));
}

} // namespace saltlift
