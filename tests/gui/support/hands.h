#pragma once

#include <QAbstractButton>
#include <QTest>

#include <functional>

// An operator's hands and eyes. Each waits for what it needs, and gives false or null if that never comes.
namespace saltlift::hands {

/// Long enough for a loaded machine. Work on the lab passes its own.
constexpr std::chrono::seconds timeout{30};

/// Keeps a test away from the agent, the keychain and the notifications of whoever runs it.
void leaveTheDesktopAlone(const QString &emptyFolder);
QByteArray contentOf(const QString &path);
bool putFile(const QString &path, const QByteArray &content);

bool eventually(const std::function<bool()> &condition, std::chrono::seconds limit = timeout);

/// The visible widget of that name that the operator could reach now: in the dialog in front, if there is one.
QWidget *reachable(const QString &name);

template <typename Widget = QWidget>
Widget *see(const QString &name)
{
    eventually([&name] { return reachable(name) != nullptr; });
    return qobject_cast<Widget *>(reachable(name));
}

/// With the mouse, once it is enabled.
bool click(const QString &name, std::chrono::seconds limit = timeout);
/// Replaces the text of a line edit, a spin box or an editable combo box.
bool type(const QString &name, const QString &text);
/// A menu entry, once it is enabled.
bool pick(QWidget &window, const QString &action);
// The same by keys alone.
/// A menu entry's key, once it is enabled.
bool pressKeyOf(QWidget &window, const QString &action, std::chrono::seconds limit = timeout);
/// Presses Tab until the widget has the focus.
bool tabTo(const QString &name);
/// Tabs to a button, once it is enabled, and presses Space.
bool press(const QString &name, std::chrono::seconds limit = timeout);
/// Replaces the text of the field that has the focus.
bool typeHere(const QString &text);
bool hit(Qt::Key key);

/// The controls in view that a screen reader could not name, each by its class and its parent's.
QStringList unnamedControls(const QWidget &window);

/// In the file dialog that is open.
bool giveFile(const QString &path);
/// All the labels that are in view in it, one a line.
QString wordsIn(const QWidget *widget);
/// The same for the dialog in front, once there is one.
QString wordsInDialog();
bool noDialog();

/// If SALTLIFT_PICTURES names a folder, saves the window or its dialog there, light and dark, for a person to look at.
void picture(QWidget &window, const QString &name);

} // namespace saltlift::hands
