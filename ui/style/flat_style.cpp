#include "ui/style/flat_style.h"

#include "ui/style/theme.h"

#include <QAbstractScrollArea>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace saltlift {

namespace {

bool isFilled(const QStyleOption &option, const QWidget *widget)
{
    return widget && widget->property("primary").toBool() && option.state.testFlag(QStyle::State_Enabled);
}

void paintBox(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &edge, qreal width = 1)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, width));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2), 5, 5);
    painter.restore();
}

QColor edgeColor(const QStyleOption &option)
{
    if (option.state.testFlag(QStyle::State_HasFocus))
        return toneColor(Tone::Busy, option.palette);
    return blend(option.palette.color(QPalette::Button), option.palette.color(QPalette::ButtonText),
                 option.state.testFlag(QStyle::State_Enabled) ? 0.26F : 0.3F);
}

void paintButton(QPainter &painter, const QStyleOption &option, bool filled, bool flat)
{
    const QPalette &palette = option.palette;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool focus = option.state.testFlag(QStyle::State_HasFocus);
    const float press = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On) ? 0.14F
                        : enabled && option.state.testFlag(QStyle::State_MouseOver)        ? 0.07F
                                                                                           : 0;
    if (flat && press == 0 && !focus)
        return;
    const QColor ground = palette.color(filled ? QPalette::Highlight : flat ? QPalette::Window : QPalette::Button);
    const QColor fill = blend(ground, palette.color(QPalette::ButtonText), press);
    const QColor edge = filled && focus              ? palette.color(QPalette::ButtonText)
                        : (filled || flat) && !focus ? fill
                                                     : edgeColor(option);
    paintBox(painter, option.rect, fill, edge, focus ? 2 : 1);
}

void paintChevron(QPainter &painter, const QPointF &centre, qreal down, const QPalette &palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(secondaryTextColor(palette), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(
        {centre + QPointF(-3, -1.5 * down), centre + QPointF(0, 1.5 * down), centre + QPointF(3, -1.5 * down)}));
    painter.restore();
}

void paintUnderline(QPainter &painter, const QRect &box, const QColor &color, int height = 1)
{
    painter.fillRect(box.left(), box.bottom() + 1 - height, box.width(), height, color);
}

void paintSelection(QPainter &painter, const QStyleOption &option, const QWidget *view)
{
    if (!option.state.testFlag(QStyle::State_Selected))
        return;
    painter.fillRect(option.rect, selectionColor(option.palette));
    if (!view || !view->hasFocus())
        return;
    const QColor edge = toneColor(Tone::Busy, option.palette);
    painter.fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), edge);
    paintUnderline(painter, option.rect, edge);
}

QPalette::ColorRole scrollBarBackground(const QWidget *bar)
{
    const QWidget *holder = bar ? bar->parentWidget() : nullptr;
    const auto *area = qobject_cast<const QAbstractScrollArea *>(holder ? holder->parentWidget() : nullptr);
    return area ? area->viewport()->backgroundRole() : QPalette::Base;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            paintBox(*painter, option->rect, option->palette.color(QPalette::Base), edgeColor(*option));
        return;
    case PE_Frame:
        painter->setPen(option->state.testFlag(State_HasFocus) ? edgeColor(*option) : lineColor(option->palette));
        return painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    case PE_FrameTabBarBase: return paintUnderline(*painter, option->rect, lineColor(option->palette));
    case PE_PanelItemViewItem: return paintSelection(*painter, *option, widget);
    case PE_PanelItemViewRow:
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option);
            item && item->features.testFlag(QStyleOptionViewItem::Alternate))
            painter->fillRect(option->rect, option->palette.alternateBase());
        return;
    case PE_FrameFocusRect:
        if (widget && (widget->inherits("QAbstractItemView") || widget->inherits("QPushButton")))
            return;
        break;
    case PE_PanelButtonTool: return paintButton(*painter, *option, false, true);
    case PE_IndicatorCheckBox: {
        const bool on = option->state.testFlag(State_On);
        const QRectF box(option->rect);
        const QColor fill = option->palette.color(on ? QPalette::Highlight : QPalette::Base);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(on ? fill : secondaryTextColor(option->palette));
        painter->setBrush(fill);
        painter->drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter->setPen(QPen(on ? QColor(Qt::white) : fill, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(QPolygonF(
            {box.center() + QPointF(-3.3, 0.2), box.center() + QPointF(-1, 2.6), box.center() + QPointF(3.3, -2.4)}));
        return painter->restore();
    }
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option);
    if (element == CE_PushButtonBevel && button) {
        paintButton(*painter, *option, isFilled(*option, widget), button->features.testFlag(QStyleOptionButton::Flat));
    } else if (element == CE_PushButtonLabel && button && isFilled(*option, widget)) {
        QStyleOptionButton onFill = *button;
        onFill.palette.setColor(QPalette::ButtonText, palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &onFill, painter, widget);
    } else if (element == CE_ItemViewItem && item) {
        QStyleOptionViewItem onTint = *item;
        onTint.palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Text));
        QProxyStyle::drawControl(element, &onTint, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.base());
        paintUnderline(*painter, option->rect, lineColor(palette));
        if (element == CE_HeaderSection)
            painter->fillRect(option->rect.right(), option->rect.top() + 6, 1, option->rect.height() - 12,
                              lineColor(palette));
    } else if (element == CE_TabBarTabShape) {
        const bool chosen = option->state.testFlag(State_Selected);
        paintUnderline(*painter, option->rect, chosen ? toneColor(Tone::Busy, palette) : lineColor(palette),
                       chosen ? 3 : 1);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, lineColor(palette));
    } else if (element == CE_MenuBarItem) {
        painter->fillRect(option->rect,
                          option->state.testFlag(State_Selected) ? selectionColor(palette) : palette.window().color());
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion would draw its own ground, with a line.
        QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element == CE_MenuBarEmptyArea || element == CE_ToolBar) {
        painter->fillRect(option->rect, palette.window());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const auto centreOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget)).center();
    };
    const QPalette &palette = option->palette;
    if (control == CC_ComboBox || control == CC_SpinBox)
        paintBox(*painter, option->rect, palette.color(QPalette::Base), edgeColor(*option));
    if (control == CC_ComboBox) {
        paintChevron(*painter, centreOf(SC_ComboBoxArrow), 1, palette);
    } else if (control == CC_SpinBox) {
        paintChevron(*painter, centreOf(SC_SpinBoxUp) + QPointF(0, 1), -1, palette);
        paintChevron(*painter, centreOf(SC_SpinBoxDown) - QPointF(0, 1), 1, palette);
    } else if (control == CC_ScrollBar) {
        const QColor slider = blend(palette.color(QPalette::Base), palette.color(QPalette::Text),
                                    option->state.testFlag(State_MouseOver) ? 0.45F : 0.28F);
        painter->fillRect(option->rect, palette.brush(scrollBarBackground(widget)));
        paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), slider,
                 slider);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_SplitterWidth: return 1;
    case PM_TabBarTabShiftVertical: return 0;
    case PM_HeaderMargin: return 6;
    case PM_FocusFrameHMargin:
    case PM_ToolBarItemMargin: return 4;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *answer) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup)
        return 0;
    // The primary button comes last, as in the window.
    if (hint == SH_DialogButtonLayout)
        return QDialogButtonBox::GnomeLayout;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect box = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? box.adjusted(3, 0, -3, 0) : box;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    QSize grown = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox)
        grown.setHeight(option->fontMetrics.height() + 12);
    if (type == CT_ItemViewItem)
        grown.setHeight(std::max(grown.height(), option->fontMetrics.height() + 8));
    if (type == CT_PushButton)
        grown.setWidth(size.width() + 26);
    return grown;
}

} // namespace saltlift
