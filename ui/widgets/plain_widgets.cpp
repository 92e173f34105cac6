#include "ui/widgets/plain_widgets.h"

#include "models/base/text.h"
#include "models/views/wording.h"
#include "ui/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace saltlift {

QLabel *plainLabel(const QString &text, const QString &name)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(printable(text));
    label->setObjectName(name);
    return label;
}

QLabel *paragraph(const QString &text, const QString &name)
{
    QLabel *label = plainLabel(text, name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    return label;
}

void emphasize(QWidget *widget, qreal scale)
{
    QFont font = widget->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    widget->setFont(font);
}

QPushButton *namedButton(const QString &text, const QString &name)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QPushButton *actionButton(QAction *action, const QString &text)
{
    QPushButton *button = namedButton({}, action->objectName());
    const auto follow = [button, action, text] {
        button->setText(text.isEmpty() ? action->text().remove('&') : text);
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton *toolButton(QAction *action, Symbol symbol, const QString &text)
{
    QPushButton *button = namedButton(text.isEmpty() ? QString() : QString(' ' + text), action->objectName());
    const QString title = action->text().remove('&');
    button->setFlat(true);
    button->setIcon(iconOf(symbol));
    button->setAccessibleName(title);
    button->setToolTip(title + "  " + action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
    if (text.isEmpty())
        button->setFixedWidth(button->sizeHint().height() + 4);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton *primary(QPushButton *button, bool on)
{
    button->setProperty("primary", on);
    button->update();
    return button;
}

QString literalCaption(const QString &text)
{
    return printableLine(text).replace('&', "&&");
}

ElidedLabel::ElidedLabel(const QString &name, bool quiet) : m_quiet(quiet)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::say(const QString &text)
{
    setText(printableLine(text.left(1000)));
    setToolTip(plainToolTip(text));
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor ink = palette().color(QPalette::WindowText);
    painter.setPen(m_quiet ? blend(palette().color(QPalette::Window), ink, 0.75F) : ink);
    painter.drawText(rect(), static_cast<int>(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

ToneMark::ToneMark(Tone tone, qreal scale) : m_tone(tone)
{
    const int side = qRound(fontMetrics().height() * scale);
    setFixedSize(side, side);
}

void ToneMark::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void ToneMark::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintTone(painter, rect(), m_tone, palette());
}

ToneLine::ToneLine(const QString &name) : m_label(paragraph({}, name))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_mark, 0, Qt::AlignTop);
    layout->addWidget(m_label, 1);
    m_label->setAlignment(Qt::AlignTop);
    hide();
}

void ToneLine::say(Tone tone, const QString &text)
{
    m_mark->setTone(tone);
    m_label->setText(printable(text.left(4000)));
    setVisible(!text.isEmpty());
}

} // namespace saltlift
