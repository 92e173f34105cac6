#include "app/inventory/ansible/ansible_vars_folder.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/source_text.h"

namespace saltlift::inventory {

namespace {

constexpr int deepestVarsFolder = 16;

const QStringList &varsSuffixes()
{
    static const QStringList suffixes{"", "yml", "yaml", "json"};
    return suffixes;
}

QStringList folderEntries(const QDir &folder)
{
    if (folder.exists() && !folder.isReadable())
        throw Refusal{{0, folder.path()}, Text::tr("cannot read the folder")};
    QStringList names = folder.entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort);
    names.sort();
    return names;
}

} // namespace

VarsFolder::VarsFolder(const QString &base, const QString &name, Collector &collector)
    : m_collector(collector), m_folder(base + '/' + name)
{
    // Names from the inventory are looked up in this listing, so none can lead out of the folder.
    if (!base.isEmpty()) {
        const QStringList names = folderEntries(m_folder);
        m_entries = {names.begin(), names.end()};
    }
}

Variables VarsFolder::variablesOf(const QString &name)
{
    Variables variables;
    if (m_entries.isEmpty())
        return variables;
    for (const QString &suffix : varsSuffixes()) {
        if (const QString entry = suffix.isEmpty() ? name : name + '.' + suffix; m_entries.contains(entry)) {
            read(m_folder.filePath(entry), 0, variables);
            break;
        }
    }
    return variables;
}

void VarsFolder::read(const QString &path, int depth, Variables &into)
{
    if (depth > deepestVarsFolder)
        throw Refusal{{0, path}, Text::tr("the nesting is deeper than the limit of %1").arg(deepestVarsFolder)};
    if (QFileInfo(path).isDir()) {
        const QDir folder(path);
        for (const QString &name : folderEntries(folder)) {
            const QFileInfo entry(folder.filePath(name));
            if (!name.endsWith('~') &&
                (entry.isDir() ? entry.suffix().isEmpty() : varsSuffixes().contains(entry.suffix())))
                read(entry.filePath(), depth + 1, into);
        }
        return;
    }
    try {
        const QByteArray content = readSource(path);
        m_bytes += content.size();
        if (m_bytes > limits::bytes)
            throw Refusal{
                {}, Text::tr("the files of this folder are larger than the limit of %1 MiB").arg(limits::mebibytes)};
        const QString text = decodeSource(content);
        if (text.startsWith(u"$ANSIBLE_VAULT"))
            m_collector.note({1, path},
                             Text::tr("the file is encrypted with Ansible Vault, so what it sets is not used"));
        else
            overlay(into, variablesFrom(*parseYaml(text), path));
    } catch (const Refusal &refusal) {
        throw Refusal{{refusal.place.line, path}, refusal.cause};
    }
}

} // namespace saltlift::inventory
