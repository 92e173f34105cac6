#pragma once

#include "models/host/access.h"
#include "ui/widgets/form_dialog.h"

class QTreeWidget;

namespace saltlift {

/// All the new host keys of a scan, with their fingerprints.
class HostKeysDialog : public FormDialog
{
    Q_OBJECT

public:
    HostKeysDialog(const QList<OfferedKey> &keys, QWidget *parent);

    QList<OfferedKey> trusted() const;

private:
    QList<OfferedKey> m_keys;
    QTreeWidget *m_list;
};

} // namespace saltlift
