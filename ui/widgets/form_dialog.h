#pragma once

#include "ui/widgets/plain_widgets.h"

#include <QDialog>
#include <QFormLayout>

#include <functional>

class QLineEdit;

namespace saltlift {

/// An explanation, some fields and two buttons. Bad input keeps it open, with the cause under the fields.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(const QString &title, const QString &explanation, QWidget *parent);

    QFormLayout *form() const { return m_form; }
    void setExplanation(const QString &text);
    void setConfirmText(const QString &text);
    /// The function is called when the operator confirms. It returns what is wrong, or an empty text.
    void setValidator(std::function<QString()> validator) { m_validator = std::move(validator); }
    void showProblem(const QString &text);
    void accept() override;

    template <typename Field>
    Field *addField(const QString &caption, const QString &name)
    {
        auto *field = new Field;
        field->setObjectName(name);
        m_form->addRow(caption, field);
        return field;
    }

protected:
    QLineEdit *addLine(const QString &caption, const QString &name, const QString &value, const QString &hint = {});
    QPushButton *confirmButton() const { return m_confirm; }
    void showEvent(QShowEvent *event) override;

private:
    QLabel *m_explanation;
    QFormLayout *m_form = new QFormLayout;
    ToneLine *m_problem = new ToneLine("problem");
    QPushButton *m_confirm;
    std::function<QString()> m_validator;
};

} // namespace saltlift
