#include "app/inventory/yaml/yaml_tree.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/refusal.h"
#include "app/inventory/yaml/yaml_text.h"

#include <QHash>
#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace saltlift::inventory {

namespace {

using Kind = YamlNode::Kind;

// Turns the alternating keys and values that were collected as items into entries.
void itemsToEntries(YamlNode &map)
{
    std::vector<YamlPointer> merged;
    for (std::size_t i = 0; i + 1 < map.items.size(); i += 2) {
        const YamlNode &key = *map.items[i];
        const YamlPointer &value = map.items[i + 1];
        if (key.isMap() || key.isSequence())
            throw Refusal{{key.line}, Text::tr("a key must be plain text; if this is a template, render it first")};
        if (key.text != u"<<" || key.quoted)
            map.entries.push_back({key.text, key.line, value});
        else if (value->isSequence())
            merged.insert(merged.end(), value->items.begin(), value->items.end());
        else
            merged.push_back(value);
    }
    map.items = {};
    if (merged.empty())
        return;
    QSet<QString> taken;
    for (const YamlEntry &entry : map.entries)
        taken << entry.key;
    for (const YamlPointer &source : merged) {
        if (!source->isMap())
            throw Refusal{{source->line}, Text::tr("\"<<\" can only merge maps")};
        for (const YamlEntry &entry : source->entries) {
            if (!taken.contains(entry.key)) {
                taken << entry.key;
                map.entries.push_back(entry);
            }
        }
    }
}

class TreeBuilder : public YAML::EventHandler
{
public:
    YamlPointer root() const { return m_root ? m_root : std::make_shared<YamlNode>(); }

    void OnDocumentStart(const YAML::Mark &mark) override
    {
        // On a stray comma yaml-cpp reports empty documents for ever.
        if (mark.pos == m_documentStart)
            throw Refusal{{mark.line + 1}, Text::tr("this is not valid YAML: unexpected character")};
        m_documentStart = mark.pos;
    }
    void OnDocumentEnd() override { m_anchors.clear(); }

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        open(Kind::Null, mark, anchor);
        close();
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        YamlNode &node = open(Kind::Scalar, mark, anchor);
        node.text = QString::fromStdString(value);
        node.quoted = tag == "!";
        node.vaulted = tag.starts_with("!vault");
        // A long text counts as several values, so that aliases cannot multiply it without limit.
        m_values += node.text.size() / 64;
        close();
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const Finished target = m_anchors.value(anchor);
        if (!target.node)
            throw Refusal{{mark.line + 1}, Text::tr("an alias refers to the value that contains it")};
        count(target.values, target.height, mark);
        attach(target);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(Kind::Sequence, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(Kind::Map, mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    struct Unfinished {
        std::shared_ptr<YamlNode> node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        qsizetype valuesBefore = 0;
        qsizetype height = 1;
    };
    struct Finished {
        YamlPointer node;
        qsizetype values = 0;
        qsizetype height = 0;
    };

    void count(qsizetype values, qsizetype height, const YAML::Mark &mark)
    {
        m_values += values;
        if (m_values > limits::values)
            throw tooManyValues(mark.line + 1);
        if (std::ssize(m_open) + height > limits::nesting)
            throw nestedTooDeep(mark.line + 1);
    }

    YamlNode &open(Kind kind, const YAML::Mark &mark, YAML::anchor_t anchor)
    {
        count(1, 1, mark);
        auto node = std::make_shared<YamlNode>(YamlNode{kind, mark.line + 1, anchor != YAML::NullAnchor});
        m_open.push_back({node, anchor, m_values - 1});
        return *node;
    }

    void close()
    {
        const Unfinished last = std::move(m_open.back());
        m_open.pop_back();
        if (last.node->isMap())
            itemsToEntries(*last.node);
        const Finished finished{last.node, m_values - last.valuesBefore, last.height};
        if (last.anchor != YAML::NullAnchor)
            m_anchors.insert(last.anchor, finished);
        attach(finished);
    }

    void attach(const Finished &child)
    {
        if (!m_open.empty()) {
            YamlNode &parent = *m_open.back().node;
            if (std::ssize(parent.items) == limits::rows * (parent.isMap() ? 2 : 1))
                throw Refusal{{child.node->line},
                              Text::tr("a map or list has more entries than the limit of %L1").arg(limits::rows)};
            parent.items.push_back(child.node);
            m_open.back().height = std::max(m_open.back().height, child.height + 1);
        } else if (!child.node->isNull()) {
            if (m_root)
                throw Refusal{
                    {child.node->line},
                    Text::tr("a second YAML document begins here; check the indentation, or remove the \"---\"")};
            m_root = child.node;
        }
    }

    std::vector<Unfinished> m_open;
    QHash<YAML::anchor_t, Finished> m_anchors;
    YamlPointer m_root;
    qsizetype m_values = 0;
    int m_documentStart = -1;
};

} // namespace

const YamlNode *YamlNode::find(QStringView key) const
{
    const auto entry =
        std::find_if(entries.rbegin(), entries.rend(), [key](const YamlEntry &e) { return e.key == key; });
    return entry == entries.rend() ? nullptr : entry->value.get();
}

YamlPointer parseYaml(const QString &text)
{
    std::istringstream stream(preparedYaml(text));
    TreeBuilder builder;
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception &error) {
        throw syntaxRefusal(text, error.mark.line + 1, QString::fromStdString(error.msg));
    }
    return builder.root();
}

} // namespace saltlift::inventory
