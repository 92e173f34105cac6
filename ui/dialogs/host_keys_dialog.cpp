#include "ui/dialogs/host_keys_dialog.h"

#include "models/base/text.h"
#include "ui/style/theme.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace saltlift {

HostKeysDialog::HostKeysDialog(const QList<OfferedKey> &keys, QWidget *parent)
    : FormDialog(tr("New host keys"), {}, parent), m_keys(keys), m_list(new QTreeWidget)
{
    m_list->setObjectName("keys");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Host"), tr("Type"), tr("Fingerprint")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    QList<QTreeWidgetItem *> items;
    QStringList files;
    const QFont font = codeFont();
    for (const OfferedKey &key : keys) {
        items << new QTreeWidgetItem(QStringList{printableLine(key.host), printableLine(key.type), key.fingerprint});
        items.last()->setCheckState(0, Qt::Checked);
        items.last()->setFont(2, font);
        if (!files.contains(key.knownHostsFile))
            files << key.knownHostsFile;
    }
    m_list->addTopLevelItems(items);
    m_list->header()->setResizeContentsPrecision(60);
    m_list->header()->resizeSections(QHeaderView::ResizeToContents);
    setExplanation(tr("This machine does not know the keys of %n host(s). Compare each fingerprint with one from a "
                      "source that you trust, such as ssh-keygen -l on the host's console. The ticked keys are added "
                      "to %1.",
                      nullptr, static_cast<int>(keys.size()))
                       .arg(someOf(files, 2)));
    form()->addRow(m_list);

    const auto count = [this] {
        const auto ticked = static_cast<int>(trusted().size());
        setConfirmText(tr("&Trust %n key(s)", nullptr, ticked));
        confirmButton()->setEnabled(ticked > 0);
    };
    connect(m_list, &QTreeWidget::itemChanged, this, count);
    count();
    // The dialog opens by itself, so a key press that was meant for something else must not trust a host key.
    findChild<QPushButton *>("cancel")->setDefault(true);
    resize(fontMetrics().horizontalAdvance('0') * 100, fontMetrics().height() * 24);
}

QList<OfferedKey> HostKeysDialog::trusted() const
{
    QList<OfferedKey> keys;
    for (int row = 0; row < m_keys.size(); ++row) {
        if (m_list->topLevelItem(row)->checkState(0) == Qt::Checked)
            keys << m_keys.at(row);
    }
    return keys;
}

} // namespace saltlift
