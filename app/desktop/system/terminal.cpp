#include "app/desktop/system/terminal.h"

#include <QProcess>
#include <QStandardPaths>

namespace saltlift {

bool startInTerminal(const QString &terminal, const QStringList &command)
{
    const QStringList known{"xdg-terminal-exec",
                            "x-terminal-emulator -e",
                            "gnome-terminal --",
                            "kgx --",
                            "konsole -e",
                            "xfce4-terminal -x",
                            "alacritty -e",
                            "kitty",
                            "foot",
                            "xterm -e"};
    return std::ranges::any_of(terminal.isEmpty() ? known : QStringList{terminal}, [&command](const QString &line) {
        const QStringList words = QProcess::splitCommand(line);
        const QString program = QStandardPaths::findExecutable(words.value(0));
        return !program.isEmpty() && QProcess::startDetached(program, words.mid(1) + command);
    });
}

} // namespace saltlift
