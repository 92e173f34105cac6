#include "ui/change/limits_dialog.h"

#include "models/options/option_reader.h"
#include "models/run/labels.h"

#include <QLineEdit>
#include <QSpinBox>

namespace saltlift {

LimitsDialog::LimitsDialog(const RunState &run, QWidget *parent)
    : FormDialog(tr("Change the limits"), tr("The change counts from the next host that starts, and is recorded."),
                 parent),
      m_limits(run.limits())
{
    const PlanOptions options = m_limits.appliedTo(run.plan().options);
    const QString shownEnd = m_limits.end.isValid() ? windowTime(m_limits.end, options.timeZone) : QString();
    QLineEdit *end = addLine(tr("The window &ends:"), "end", shownEnd.section(' ', 0, 1), tr("Never"));
    end->selectAll();
    form()->addRow(QString(),
                   paragraph(tr("Such as 04:30, or +2h from now. Times are in %1.")
                                 .arg(windowTime(QDateTime::currentDateTime(), options.timeZone).section(' ', 2))));
    auto *atOnce = addField<QSpinBox>(tr("&Hosts at once:"), "at-once");
    atOnce->setRange(1, 100'000);
    atOnce->setValue(m_limits.atOnce);
    QLineEdit *budget = addLine(tr("&Failures allowed:"), "max-failures", m_limits.failureBudget.toString());
    setConfirmText(tr("Apply"));

    setValidator([=, this, before = end->text()] {
        OptionTexts texts{{"at-once", {QString::number(atOnce->value())}}, {"max-failures", {budget->text()}}};
        if (const QString text = end->text().simplified(); text != before)
            texts.insert("end", {text.isEmpty() ? "none" : QString(text).replace(' ', 'T')});
        OptionReader reader(texts);
        m_limits = Limits::of(reader.planOptions(options));
        return reader.error().value_or(Error()).message;
    });
}

} // namespace saltlift
