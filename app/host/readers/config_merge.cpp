#include "app/host/readers/settings_reader.h"

#include "models/base/glob.h"

#include <yaml-cpp/yaml.h>

namespace saltlift {

namespace {

constexpr int mostIncludes = 64;

struct Value {
    QStringList items;
    bool isList = false;
};

using Values = QMap<QString, Value>;

// Salt reads YAML 1.1, which has more words for false than yaml-cpp's text shows.
QStringList itemsOf(const YAML::Node &node)
{
    static const QStringList falsehoods{"", "false", "no", "off"};
    QStringList items;
    for (size_t i = 0; node.IsSequence() && i < node.size(); ++i)
        items << (node[i].IsScalar() ? itemsOf(node[i]) : QStringList());
    if (const QString text = QString::fromStdString(node.Scalar());
        node.IsScalar() && (node.Tag() == "!" || !falsehoods.contains(text, Qt::CaseInsensitive)))
        items << text;
    return items;
}

class Loader
{
public:
    explicit Loader(const ConfigEntries &entries) : m_entries(entries) {}

    // What a file includes overrides it. Among the included files, lists add up.
    Settings load(const QString &mainFile)
    {
        Values values = read(mainFile);
        const QStringList usual{mainFile + ".d/*.conf"};
        const QStringList more = values.value("include").items;
        values.insert(include(values.value("default_include", {usual}).items, mainFile));
        values.insert(include(more, mainFile));
        Settings settings;
        for (const auto &[key, value] : values.asKeyValueRange())
            settings.insert(key, value.items);
        m_patterns.removeAll(usual.first());
        m_patterns.removeDuplicates();
        settings.insert("include", m_patterns);
        settings.insert("unreadable", m_unreadable);
        return settings;
    }

private:
    Values read(const QString &path)
    {
        Values values;
        try {
            const YAML::Node root = YAML::Load(m_entries.value(path).toStdString());
            for (auto entry = root.begin(); root.IsMap() && entry != root.end(); ++entry)
                values.insert(QString::fromStdString(entry->first.Scalar()),
                              {itemsOf(entry->second), entry->second.IsSequence()});
        } catch (const YAML::Exception &) {
            m_unreadable << path;
        }
        return values;
    }

    Values include(const QStringList &patterns, const QString &from)
    {
        Values merged;
        for (QString pattern : patterns) {
            if (pattern.startsWith(u"~/"))
                pattern = "/root" + pattern.sliced(1);
            else if (!pattern.startsWith('/'))
                pattern = from.section('/', 0, -2) + '/' + pattern;
            m_patterns << pattern;
            for (const QString &path : m_entries.keys()) {
                if (path.count('/') != pattern.count('/') || !globMatches(pattern, path) || ++m_includes > mostIncludes)
                    continue;
                Values values = read(path);
                values.insert(include(values.value("include").items, path));
                addUp(merged, values);
            }
        }
        return merged;
    }

    static void addUp(Values &merged, const Values &more)
    {
        for (auto value = more.cbegin(); value != more.cend(); ++value) {
            Value &known = merged[value.key()];
            known = {(known.isList && value->isList ? known.items : QStringList()) + value->items, value->isList};
            known.items.removeDuplicates();
        }
    }

    const ConfigEntries &m_entries;
    QStringList m_patterns;
    QStringList m_unreadable;
    int m_includes = 0;
};

} // namespace

Settings mergeEntries(const ConfigEntries &entries, const QString &mainFile)
{
    return Loader(entries).load(mainFile);
}

} // namespace saltlift
