#pragma once

#include "models/views/tone.h"
#include "ui/style/icons.h"

#include <QLabel>
#include <QPushButton>

class QAction;

// Qt guesses whether text is markup. These widgets never do, so text from a host is always shown as it is.
namespace saltlift {

QLabel *plainLabel(const QString &text = {}, const QString &name = {});
/// Wraps, can be selected, and never makes its window wider.
QLabel *paragraph(const QString &text = {}, const QString &name = {});
void emphasize(QWidget *widget, qreal scale = 1);

QPushButton *namedButton(const QString &text, const QString &name);
/// Follows the action's state. It has the action's name, and its text unless another is given.
QPushButton *actionButton(QAction *action, const QString &text = {});
/// Flat, with an icon. With no text, it has the action's as its tip and its accessible name.
QPushButton *toolButton(QAction *action, Symbol symbol, const QString &text = {});
/// Marks the main button of a screen.
QPushButton *primary(QPushButton *button, bool on = true);
/// For text that goes on a button or in a menu, where "&" would mark a key.
QString literalCaption(const QString &text);

/// One line of text that is cut short if there is no room. Its tooltip has the full text.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const QString &name = {}, bool quiet = false);
    void say(const QString &text);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    bool m_quiet;
};

class ToneMark : public QWidget
{
public:
    explicit ToneMark(Tone tone = Tone::None, qreal scale = 1);
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    Tone m_tone;
};

/// A sentence with a mark before it, which takes no room while it is empty.
class ToneLine : public QWidget
{
public:
    explicit ToneLine(const QString &name = {});
    void say(Tone tone, const QString &text);

private:
    ToneMark *m_mark = new ToneMark;
    QLabel *m_label;
};

} // namespace saltlift
