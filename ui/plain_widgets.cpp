#include "ui/plain_widgets.h"

#include "models/base/text.h"
#include "ui/theme.h"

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

QPushButton *buttonWhileEnabled(QAction *action, const QString &text, QWidget *parent)
{
    QPushButton *button = actionButton(action, text);
    button->setParent(parent);
    button->setVisible(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

QString literalCaption(const QString &text)
{
    return printableLine(text).replace('&', "&&");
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
