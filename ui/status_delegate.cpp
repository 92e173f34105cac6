#include "ui/status_delegate.h"

#include "models/base/tr.h"
#include "ui/theme.h"

#include <QPainter>
#include <QWidget>

namespace saltlift {

namespace {

constexpr int cellPadding = 6;
constexpr int wrapFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

int wrappedHeight(const QFontMetrics &metrics, int width, const QString &text)
{
    return metrics.boundingRect(0, 0, std::max(width, 80), 0, wrapFlags, text).height();
}

void paintProgress(QPainter &painter, const QRect &box, int percent, const QPalette &palette)
{
    const int figures = painter.fontMetrics().horizontalAdvance(QStringLiteral(" 100 %"));
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, Tr::tr("%1 %").arg(percent));
    QRectF bar(box.left(), box.center().y() - 3, box.width() - figures, 8);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.color(QPalette::Base), 1));
    painter.setBrush(blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.15F));
    painter.drawRoundedRect(bar, 4, 4);
    bar.setWidth(bar.width() * percent / 100);
    painter.setBrush(toneColor(Tone::Busy, palette));
    painter.drawRoundedRect(bar, 4, 4);
}

} // namespace

void paintCellGround(QPainter &painter, const QStyleOptionViewItem &option)
{
    if (!option.state.testFlag(QStyle::State_Selected))
        return;
    const QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
    painter.fillRect(option.rect, blend(option.palette.color(QPalette::Base), highlight, 0.25F));
    if (!option.widget->hasFocus())
        return;
    painter.fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), highlight);
    painter.fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)), highlight);
}

StatusDelegate::StatusDelegate(const HostFilterModel &model, QWidget *view)
    : QStyledItemDelegate(view), m_model(model), m_view(view)
{}

int StatusDelegate::plainHeight() const
{
    return m_view->fontMetrics().height() + 2 * cellPadding;
}

QRect StatusDelegate::buttonRect(const QRect &cell) const
{
    const int width = m_view->fontMetrics().horizontalAdvance(Tr::tr("Repair…")) + 5 * cellPadding;
    return {cell.right() - width - cellPadding, cell.top() + cellPadding, width, plainHeight()};
}

QRect StatusDelegate::textRect(const QRect &cell, int reserved) const
{
    return cell.adjusted(m_view->fontMetrics().height() + 2 * cellPadding, cellPadding, -reserved - 2 * cellPadding, 0);
}

int StatusDelegate::height(int row, int width) const
{
    const HostRow &host = m_model.rowAt(row);
    if (host.steps.isEmpty())
        return plainHeight();
    const HostStatus status = m_model.hosts().status(host);
    if (!status.repairable)
        return plainHeight();
    const QFontMetrics metrics = m_view->fontMetrics();
    const int room = textRect({0, 0, width, 0}, buttonRect({}).width()).width();
    int total = wrappedHeight(metrics, room, status.text) + 2 * cellPadding + 2;
    for (const QString &step : host.steps)
        total += wrappedHeight(metrics, room - metrics.height(), step);
    return total;
}

void StatusDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const HostRow &host = m_model.rowAt(index.row());
    const HostStatus status = m_model.hosts().status(host);
    paintCellGround(*painter, option);

    const QFontMetrics metrics = m_view->fontMetrics();
    const int line = metrics.height();
    const QRect cell = option.rect;
    painter->save();
    painter->setClipRect(cell);
    paintTone(*painter, QRect(cell.left() + cellPadding, cell.top() + cellPadding, line, line), status.tone,
              option.palette);
    painter->setPen(option.palette.color(QPalette::Text));

    if (status.repairable) {
        QRect text = textRect(cell, buttonRect(cell).width());
        painter->drawText(text, wrapFlags, status.text);
        text.setTop(text.top() + wrappedHeight(metrics, text.width(), status.text) + 2);
        painter->setPen(quietColor(option.palette));
        for (qsizetype step = 0; step < host.steps.size(); ++step) {
            painter->drawText(text, wrapFlags, QString::number(step + 1) + '.');
            painter->drawText(text.adjusted(line, 0, 0, 0), wrapFlags, host.steps.at(step));
            text.setTop(text.top() + wrappedHeight(metrics, text.width() - line, host.steps.at(step)));
        }
    } else {
        const int bar = status.percent < 0 ? 0 : std::min(cell.width() * 2 / 5, line * 12);
        const QRect text = textRect(cell, bar);
        painter->drawText(text, Qt::AlignLeft | Qt::AlignTop,
                          metrics.elidedText(status.text, Qt::ElideRight, text.width()));
        if (bar > 0)
            paintProgress(*painter, {cell.right() - bar - cellPadding, text.top(), bar, line}, status.percent,
                          option.palette);
    }
    painter->restore();
}

} // namespace saltlift
