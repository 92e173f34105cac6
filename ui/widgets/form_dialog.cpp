#include "ui/widgets/form_dialog.h"

#include "models/base/text.h"

#include <QDialogButtonBox>

namespace saltlift {

FormDialog::FormDialog(const QString &title, const QString &explanation, QWidget *parent)
    : QDialog(parent), m_explanation(paragraph(explanation, "explanation"))
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 72);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_verb = buttons->button(QDialogButtonBox::Ok);
    primary(m_verb)->setObjectName("confirm");
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("cancel");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_explanation);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_explanation->setHidden(explanation.isEmpty());
}

void FormDialog::setExplanation(const QString &text)
{
    m_explanation->setText(printable(text));
    m_explanation->show();
}

void FormDialog::setVerb(const QString &text)
{
    m_verb->setText(text);
}

void FormDialog::showProblem(const QString &text)
{
    m_problem->say(Tone::Error, text);
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
}

void FormDialog::accept()
{
    const QString problem = m_judge ? m_judge() : QString();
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
