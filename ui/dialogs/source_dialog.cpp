#include "ui/dialogs/source_dialog.h"

#include "models/base/text.h"
#include "models/job/move_source.h"
#include "ui/style/theme.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace saltlift {

SourceDialog::SourceDialog(const QString &explanation, const QList<Change> &changes, QWidget *parent)
    : FormDialog(tr("Replace the retired source"), explanation, parent),
      m_address(addField<QLineEdit>(tr("&Mirror:"), "mirror")),
      m_suite(addField<QLineEdit>(tr("&Suite, for apt:"), "mirrorSuite")),
      m_key(addField<QLineEdit>(tr("&Key's address:"), "mirrorKey")),
      m_fingerprint(addField<QLineEdit>(tr("Key's &fingerprint:"), "mirrorFingerprint"))
{
    auto *diff = addField<QPlainTextEdit>(tr("&Change:"), "sourceDiff");
    diff->setReadOnly(true);
    diff->setTabChangesFocus(true);
    diff->setFont(codeFont());
    setMinimumWidth(diff->fontMetrics().horizontalAdvance('0') * 110);
    const auto showDiff = [this, diff, changes] {
        QStringList texts;
        for (const auto &[steps, manager] : changes)
            texts << describe(withSource(steps, source()), manager).join('\n');
        texts.removeDuplicates();
        diff->setPlainText(printable(texts.join("\n\n")));
    };
    for (QLineEdit *line : {m_address, m_suite, m_key, m_fingerprint}) {
        line->setPlaceholderText(tr("As in Salt's current repository"));
        connect(line, &QLineEdit::textChanged, this, showDiff);
    }
    showDiff();
    setConfirmText(tr("Replace"));
    setValidator([this] { return validate(source()).value_or(Error()).message; });
}

PackageSource SourceDialog::source() const
{
    return {m_address->text().trimmed(), m_suite->text().simplified(), m_key->text().trimmed(), m_fingerprint->text()};
}

} // namespace saltlift
