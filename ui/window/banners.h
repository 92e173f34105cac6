#pragma once

#include "ui/widgets/plain_widgets.h"

#include <QTimer>

#include <functional>

class QStackedLayout;

namespace saltlift {

/// One line at the foot of the window. It is always there, so that a notice does not move other widgets. Notices stay
/// until they are handled, but block nothing. The latest is in view, and a button steps through the others.
class Banners : public QWidget
{
    Q_OBJECT

public:
    Banners();

    /// Replaces the notice with the same key. With a verb, it has a button that takes it down and calls `act`.
    void post(const QString &key, Tone tone, const QString &text, const QString &verb = {},
              std::function<void()> act = {});
    /// Adds to the notice with that key, which counts its notes and can show them all.
    void addNote(const QString &key, const QString &text);
    void withdraw(const QString &key);
    /// Shows a temporary message beside the notices.
    void say(const QString &text);

private:
    void showCount();

    QStackedLayout *m_stack;
    QPushButton *m_next;
    ElidedLabel *m_message = new ElidedLabel("remark", true);
    QTimer m_fade;
    QHash<QString, QWidget *> m_banners;
    QHash<QString, QStringList> m_notes;
};

} // namespace saltlift
