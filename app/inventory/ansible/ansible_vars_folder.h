#pragma once

#include "app/inventory/ansible/ansible_variables.h"

#include <QDir>

namespace saltlift::inventory {

/// A group_vars or host_vars folder.
class VarsFolder
{
public:
    /// With an empty base there is no folder, and the disk is not touched.
    VarsFolder(const QString &base, const QString &name, Collector &collector);

    /// From NAME, NAME.yml, NAME.yaml or NAME.json, whichever comes first; a folder stands for its files, in order.
    /// A vaulted file gets a note. Throws Refusal.
    Variables variablesOf(const QString &name);

private:
    void read(const QString &path, int depth, Variables &into);

    Collector &m_collector;
    QDir m_folder;
    QSet<QString> m_entries;
    qsizetype m_bytes = 0;
};

} // namespace saltlift::inventory
