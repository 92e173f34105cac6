#pragma once

#include <QString>

#include <memory>
#include <vector>

namespace saltlift::inventory {

struct YamlNode;
using YamlPointer = std::shared_ptr<const YamlNode>;

struct YamlEntry {
    QString key;
    int line = 0;
    YamlPointer value;
};

/// YAML with its lines, its order and its repeated keys, and with merge keys ("<<") applied. yaml-cpp's own nodes find
/// a key by walking the map, and put no bound on aliases.
struct YamlNode {
    enum class Kind { Null, Scalar, Sequence, Map };

    Kind kind = Kind::Null;
    int line = 0;
    bool anchored = false;
    bool quoted = false;
    bool vaulted = false;
    QString text;
    std::vector<YamlPointer> items;
    std::vector<YamlEntry> entries;

    bool isNull() const { return kind == Kind::Null; }
    bool isScalar() const { return kind == Kind::Scalar; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMap() const { return kind == Kind::Map; }

    /// The value of the last entry with the key, or nullptr.
    const YamlNode *find(QStringView key) const;
};

/// The one document in the text; a null node if there is none. Throws Refusal.
YamlPointer parseYaml(const QString &text);

} // namespace saltlift::inventory
