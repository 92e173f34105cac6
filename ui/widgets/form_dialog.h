#pragma once

#include "ui/widgets/plain_widgets.h"

#include <QDialog>
#include <QFormLayout>

#include <functional>

namespace saltlift {

/// An explanation, some fields and two buttons. Bad input keeps it open, with the cause under the fields.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(const QString &title, const QString &explanation, QWidget *parent);

    QFormLayout *form() const { return m_form; }
    void setExplanation(const QString &text);
    void setVerb(const QString &text);
    /// Called when the operator goes ahead; gives what is wrong, or nothing.
    void setJudge(std::function<QString()> judge) { m_judge = std::move(judge); }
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
    QPushButton *verbButton() const { return m_verb; }
    void showEvent(QShowEvent *event) override;

private:
    QLabel *m_explanation;
    QFormLayout *m_form = new QFormLayout;
    ToneLine *m_problem = new ToneLine("problem");
    QPushButton *m_verb;
    std::function<QString()> m_judge;
};

} // namespace saltlift
