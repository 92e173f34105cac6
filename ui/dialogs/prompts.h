#pragma once

#include <QStringList>

#include <functional>

class QDialog;
class QWidget;

// These functions ask short questions. Each returns at once, shows plain text, and calls back only if the operator
// confirms.
namespace saltlift {

/// Shows a dialog over its parent, and deletes it once it is closed.
void present(QDialog *dialog);

void tell(QWidget *parent, const QString &text);
/// `verb` labels the confirming button, which is never the default.
void confirm(QWidget *parent, const QString &text, const QString &verb, std::function<void()> then,
             std::function<void()> otherwise = {});

/// `accept` returns what is wrong with the text. The dialog shows that and stays open, or closes if it is empty.
void askLine(QWidget *parent, const QString &title, const QString &question, const QString &initial,
             std::function<QString(const QString &)> accept);
void askOneOf(QWidget *parent, const QString &title, const QString &question, const QStringList &choices,
              std::function<void(int)> then);
void askDays(QWidget *parent, const QString &title, const QString &question, int initial,
             std::function<void(int)> then);

void askFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                   std::function<void(const QString &)> then);

void askFolder(QWidget *parent, const QString &title, std::function<void(const QString &)> then);

struct FileKind {
    QString name;
    QString suffix; ///< Added to a name that has none.
};

/// `then` gets the path, and the index of the kind that its suffix names or else of the one that was chosen.
void askFileToSave(QWidget *parent, const QString &title, const QString &baseName, const QList<FileKind> &kinds,
                   std::function<void(const QString &, int)> then);

} // namespace saltlift
