#pragma once

#include <QByteArrayList>
#include <QHash>

#include <optional>

namespace saltlift::ssh {

/// Parses just enough of an ssh_config to group the hosts for which `ssh -G` gives the same settings. ssh then runs
/// once for each group. A run costs 4 to 11 ms of CPU, which would be 40 to 110 s for 10,000 hosts.
class ConfigOutline
{
public:
    /// Hosts of one group differ at most in these three settings. Each is empty if the configuration does not set it.
    struct ConfigGroup {
        QByteArray id;
        QByteArray hostName;
        QByteArray user;
        QByteArray port;
    };

    /// Adds a file and what it includes; relative includes are found in `folder`.
    void addFile(const QString &path, const QString &folder) { read(path, folder, -1, 0); }
    void addText(const QByteArray &text, const QString &folder) { parse(text, folder, -1, 0); }

    /// Returns nothing if only ssh can evaluate the configuration, as with a Match block.
    std::optional<ConfigGroup> configGroup(const QByteArray &host) const;
    /// Changes when any of the files changes.
    size_t digest() const { return m_digest; }

private:
    struct Block {
        QByteArrayList patterns;
        int within = -1; ///< The block whose Include brought this one in.
        ConfigGroup own;
        bool setsMore = false;
        bool variesByHost = false;
    };

    void read(const QString &path, const QString &folder, int within, int depth);
    void parse(const QByteArray &text, const QString &folder, int within, int depth);
    void include(const QByteArray &pattern, const QString &folder, int within, int depth);
    int open(const QByteArrayList &patterns, int within);
    static void note(Block &block, const QByteArray &keyword, const QByteArrayList &arguments);

    QList<Block> m_blocks;
    QHash<QByteArray, QList<int>> m_byName;
    QList<int> m_withWildcards;
    size_t m_digest = 0;
    int m_files = 0;
    bool m_needsSsh = false;
};

} // namespace saltlift::ssh
