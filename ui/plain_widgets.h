#pragma once

#include "models/views/tone.h"

#include <QLabel>
#include <QPushButton>

class QAction;

// Qt guesses whether text is markup. What is made here never does, so a host's words stay words.
namespace saltlift {

QLabel *plainLabel(const QString &text = {}, const QString &name = {});
/// Wraps, can be selected, and never makes its window wider.
QLabel *paragraph(const QString &text = {}, const QString &name = {});
void emphasize(QWidget *widget, qreal scale = 1);

QPushButton *namedButton(const QString &text, const QString &name);
/// Follows the action's state. It has the action's name, and its text unless another is given.
QPushButton *actionButton(QAction *action, const QString &text = {});
/// The same, but in view only while the action can be used.
QPushButton *buttonWhileEnabled(QAction *action, const QString &text, QWidget *parent);
/// For text that goes on a button or in a menu, where "&" would mark a key.
QString literalCaption(const QString &text);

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
