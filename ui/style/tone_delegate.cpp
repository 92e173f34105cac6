#include "ui/style/tone_delegate.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace saltlift {

void ToneDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (index.data(HeadingRole).toBool()) {
        option->font.setBold(true);
        option->font.setPointSizeF(option->font.pointSizeF() * 0.9);
        option->state |= QStyle::State_Enabled;
        option->palette.setColor(QPalette::Text, secondaryTextColor(option->widget->palette()));
        option->displayAlignment = Qt::AlignLeft | Qt::AlignBottom;
    } else if (index.data(ToneRole).isValid()) {
        // This reserves room for the mark, which paint() draws with the current palette.
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = QSize(option->fontMetrics.height(), option->fontMetrics.height());
    }
}

void ToneDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (const QVariant tone = index.data(ToneRole); tone.isValid()) {
        const int side = option.fontMetrics.height();
        const QRect box(option.rect.left() + 7, option.rect.top() + (option.rect.height() - side) / 2, side, side);
        paintTone(*painter, box, static_cast<Tone>(tone.toInt()), option.palette);
    }
}

QSize ToneDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width() + 8, option.fontMetrics.height() + 8};
}

} // namespace saltlift
