#include "ui/dialogs/prompts.h"

#include "models/base/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPainter>
#include <QSpinBox>

namespace saltlift {

namespace {

QMessageBox *plainBox(QWidget *parent, Tone tone, const QString &text)
{
    auto *box = new QMessageBox(parent);
    box->setWindowTitle(QStringLiteral("Saltlift"));
    QPixmap mark(QSize(32, 32) * box->devicePixelRatio());
    mark.setDevicePixelRatio(box->devicePixelRatio());
    mark.fill(Qt::transparent);
    {
        QPainter painter(&mark);
        paintTone(painter, QRect(0, 0, 32, 32), tone, box->palette());
    }
    box->setIconPixmap(mark);
    box->setTextFormat(Qt::PlainText);
    const QString shown = printable(text.left(2000)).section('\n', 0, 24);
    box->setText(shown);
    if (shown.size() < printable(text).size())
        box->setDetailedText(printable(text));
    return box;
}

FormDialog *oneFieldDialog(QWidget *parent, const QString &title, const QString &question, QWidget *field)
{
    auto *dialog = new FormDialog(title, question, parent);
    field->setObjectName("answer");
    field->setAccessibleName(title);
    dialog->form()->addRow(field);
    return dialog;
}

void askExisting(QFileDialog::FileMode mode, QWidget *parent, const QString &title, const QString &filter,
                 std::function<void(const QString &)> then)
{
    auto *dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, then = std::move(then)] { then(dialog->selectedFiles().value(0)); });
    present(dialog);
}

} // namespace

void present(QDialog *dialog)
{
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

void tell(QWidget *parent, const QString &text)
{
    QMessageBox *box = plainBox(parent, Tone::Warning, text);
    box->addButton(QMessageBox::Close)->setObjectName("cancel");
    present(box);
}

void confirm(QWidget *parent, const QString &text, const QString &verb, std::function<void()> then,
             std::function<void()> otherwise)
{
    QMessageBox *box = plainBox(parent, Tone::Unknown, text);
    QPushButton *go = box->addButton(literalCaption(verb), QMessageBox::AcceptRole);
    primary(go)->setObjectName("confirm");
    box->addButton(QMessageBox::Cancel)->setObjectName("cancel");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent,
                     [box, go, then = std::move(then), otherwise = std::move(otherwise)] {
                         if (box->clickedButton() == go)
                             then();
                         else if (otherwise)
                             otherwise();
                     });
    present(box);
}

void askLine(QWidget *parent, const QString &title, const QString &question, const QString &initial,
             std::function<QString(const QString &)> accept)
{
    auto *field = new QLineEdit(initial);
    field->selectAll();
    FormDialog *dialog = oneFieldDialog(parent, title, question, field);
    dialog->setValidator([field, accept = std::move(accept)] { return accept(field->text().trimmed()); });
    present(dialog);
}

void askOneOf(QWidget *parent, const QString &title, const QString &question, const QStringList &choices,
              std::function<void(int)> then)
{
    auto *field = new QComboBox;
    field->addItems(choices);
    FormDialog *dialog = oneFieldDialog(parent, title, question, field);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [field, then = std::move(then)] { then(field->currentIndex()); });
    present(dialog);
}

void askDays(QWidget *parent, const QString &title, const QString &question, int initial, std::function<void(int)> then)
{
    auto *field = new QSpinBox;
    field->setRange(1, 3650);
    field->setValue(initial);
    FormDialog *dialog = oneFieldDialog(parent, title, question, field);
    dialog->setConfirmText(FormDialog::tr("Remove"));
    QObject::connect(dialog, &QDialog::accepted, parent, [field, then = std::move(then)] { then(field->value()); });
    present(dialog);
}

void askFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                   std::function<void(const QString &)> then)
{
    askExisting(QFileDialog::ExistingFile, parent, title, filter, std::move(then));
}

void askFolder(QWidget *parent, const QString &title, std::function<void(const QString &)> then)
{
    askExisting(QFileDialog::Directory, parent, title, {}, std::move(then));
}

void askFileToSave(QWidget *parent, const QString &title, const QString &baseName, const QList<FileKind> &kinds,
                   std::function<void(const QString &, int)> then)
{
    QStringList filters;
    QStringList suffixes;
    for (const FileKind &kind : kinds) {
        filters << QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffix);
        suffixes << kind.suffix;
    }
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile(QString(baseName).replace('/', '-') + '.' + suffixes.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString &filter) { dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    QObject::connect(dialog, &QDialog::accepted, parent, [=, then = std::move(then)] {
        const QString path = dialog->selectedFiles().value(0);
        const qsizetype named = suffixes.indexOf(path.section('.', -1).toLower());
        const qsizetype chosen = std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()));
        then(path, static_cast<int>(named >= 0 ? named : chosen));
    });
    present(dialog);
}

} // namespace saltlift
