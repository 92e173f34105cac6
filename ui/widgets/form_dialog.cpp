#include "ui/widgets/form_dialog.h"

#include "models/base/text.h"
#include "ui/widgets/box_layouts.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace saltlift {

FormDialog::FormDialog(const QString &title, const QString &explanation, QWidget *parent)
    : QDialog(parent), m_explanation(paragraph(explanation, "explanation"))
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 72);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    primary(m_confirm)->setObjectName("confirm");
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("cancel");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    vbox({m_explanation, {m_form, 1}, m_problem, buttons}, this)->setSpacing(10);
    m_explanation->setHidden(explanation.isEmpty());
}

QLineEdit *FormDialog::addLine(const QString &caption, const QString &name, const QString &value, const QString &hint)
{
    auto *line = addField<QLineEdit>(caption, name);
    line->setText(value);
    line->setPlaceholderText(hint);
    return line;
}

void FormDialog::setExplanation(const QString &text)
{
    m_explanation->setText(printable(text));
    m_explanation->show();
}

void FormDialog::setConfirmText(const QString &text)
{
    m_confirm->setText(text);
}

void FormDialog::showProblem(const QString &text)
{
    m_problem->say(Tone::Error, text);
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
}

void FormDialog::accept()
{
    const QString problem = m_validator ? m_validator() : QString();
    showProblem(problem);
    if (problem.isEmpty())
        QDialog::accept();
}

// The buttons were made before the fields, and would otherwise have the focus first.
void FormDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    if (const QLayoutItem *first = m_form->itemAt(0, QFormLayout::FieldRole); first && first->widget())
        first->widget()->setFocus();
}

} // namespace saltlift
