#include "tests/gui/support/hands.h"

#include "ui/style/theme.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

namespace saltlift::hands {

void leaveTheDesktopAlone(const QString &emptyFolder)
{
    qunsetenv("SSH_AUTH_SOCK");
    for (const char *bus : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        qputenv(bus, "unix:path=" + emptyFolder.toUtf8() + "/no-bus");
    qputenv("XDG_CONFIG_HOME", emptyFolder.toUtf8());
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool putFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size();
}

bool eventually(const std::function<bool()> &condition, std::chrono::seconds limit)
{
    // Looking at a window a hundred times a second would take processor time from the fleet that is waited for.
    QElapsedTimer waited;
    waited.start();
    qint64 nextLook = 0;
    const auto holds = [&] {
        if (waited.elapsed() < nextLook)
            return false;
        nextLook = waited.elapsed() + std::min<qint64>(waited.elapsed() / 10, 250);
        return condition();
    };
    return QTest::qWaitFor(holds, static_cast<int>(std::chrono::milliseconds(limit).count()));
}

QWidget *reachable(const QString &name)
{
    QWidget *modal = QApplication::activeModalWidget();
    for (const QWidget *window : modal ? QWidgetList{modal} : QApplication::topLevelWidgets()) {
        for (QWidget *widget : window->findChildren<QWidget *>(name)) {
            if (widget->isVisible())
                return widget;
        }
    }
    return nullptr;
}

bool click(const QString &name, std::chrono::seconds limit)
{
    if (!eventually([&name] { return reachable(name) && reachable(name)->isEnabled(); }, limit))
        return false;
    QWidget *button = reachable(name);
    // A check box is wider than what can be clicked of it.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    return true;
}

bool type(const QString &name, const QString &text)
{
    QWidget *field = see(name);
    if (!field || !field->isEnabled())
        return false;
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    return true;
}

bool pick(QWidget &window, const QString &action)
{
    auto *entry = window.findChild<QAction *>(action);
    if (!entry || !eventually([entry] { return entry->isEnabled() && !QApplication::activeModalWidget(); }))
        return false;
    entry->trigger();
    return true;
}

bool pressKeyOf(QWidget &window, const QString &action, std::chrono::seconds limit)
{
    auto *entry = window.findChild<QAction *>(action);
    if (!entry || !eventually([entry] { return entry->isEnabled() && noDialog(); }, limit))
        return false;
    // With no window manager, nothing gives the focus back after a dialog.
    window.activateWindow();
    if (!eventually([&window] { return window.isActiveWindow(); }))
        return false;
    QTest::keySequence(QApplication::focusWidget() ? QApplication::focusWidget() : &window, entry->shortcut());
    return true;
}

bool tabTo(const QString &name)
{
    constexpr int mostStops = 120;
    QWidget *wanted = see(name);
    if (!wanted)
        return false;
    wanted->window()->activateWindow();
    if (!eventually([wanted] { return wanted->isActiveWindow(); }))
        return false;
    for (int stop = 0; stop < mostStops && !wanted->hasFocus(); ++stop)
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : wanted->window(), Qt::Key_Tab);
    return wanted->hasFocus();
}

bool press(const QString &name, std::chrono::seconds limit)
{
    return eventually([&name] { return reachable(name) && reachable(name)->isEnabled(); }, limit) && tabTo(name) &&
           hit(Qt::Key_Space);
}

bool typeHere(const QString &text)
{
    QWidget *field = QApplication::focusWidget();
    if (!field)
        return false;
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    return true;
}

bool hit(Qt::Key key)
{
    QWidget *focus = QApplication::focusWidget();
    if (focus)
        QTest::keyClick(focus, key);
    return focus != nullptr;
}

QStringList unnamedControls(const QWidget &window)
{
    const QWidget *front = noDialog() ? &window : QApplication::activeModalWidget();
    QStringList unnamed;
    for (QWidget *widget : front->findChildren<QWidget *>()) {
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
            continue;
        const QAccessibleInterface *control = QAccessible::queryAccessibleInterface(widget);
        if (!control || control->text(QAccessible::Name).trimmed().isEmpty())
            unnamed << QStringLiteral("%1 %2 in %3")
                           .arg(widget->metaObject()->className(), widget->objectName(),
                                widget->parent()->metaObject()->className());
    }
    return unnamed;
}

bool giveFile(const QString &path)
{
    const auto dialog = [] { return qobject_cast<QFileDialog *>(QApplication::activeModalWidget()); };
    if (!eventually([&dialog] { return dialog() != nullptr; }))
        return false;
    const QPointer<QDialog> open = dialog();
    see<QLineEdit>("fileNameEdit")->setText(path);
    open->accept();
    return eventually([&open] { return !open || !open->isVisible(); });
}

QString wordsIn(const QWidget *widget)
{
    QStringList lines;
    for (const QLabel *label : widget ? widget->findChildren<QLabel *>() : QList<QLabel *>()) {
        if (label->isVisible())
            lines << label->text();
    }
    return lines.join('\n');
}

QString wordsInDialog()
{
    eventually([] { return QApplication::activeModalWidget() != nullptr; });
    return wordsIn(QApplication::activeModalWidget());
}

bool noDialog()
{
    return QApplication::activeModalWidget() == nullptr;
}

void picture(QWidget &window, const QString &name)
{
    const QString folder = qEnvironmentVariable("SALTLIFT_PICTURES");
    if (folder.isEmpty())
        return;
    for (const auto &[appearance, suffix] :
         {std::pair(Appearance::Dark, "-dark.png"), std::pair(Appearance::Light, ".png")}) {
        applyAppearance(appearance);
        QTest::qWait(300);
        QWidget *modal = QApplication::activeModalWidget();
        (modal ? modal : &window)->grab().save(folder + '/' + name + suffix);
    }
}

} // namespace saltlift::hands
