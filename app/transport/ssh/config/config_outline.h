#pragma once

#include <QByteArrayList>
#include <QHash>

#include <optional>

namespace saltlift::ssh {

/// Enough of an ssh_config to tell which hosts `ssh -G` would answer alike, so that it is run once for all of them.
class ConfigOutline
{
public:
    /// Hosts of one kind differ at most in these three settings, each empty where the configuration has none.
    struct Likeness {
        QByteArray kind;
        QByteArray hostName;
        QByteArray user;
        QByteArray port;
    };

    /// Adds a file and what it includes; relative includes are found in `folder`.
    void addFile(const QString &path, const QString &folder) { read(path, folder, -1, 0); }
    void addText(const QByteArray &text, const QString &folder) { parse(text, folder, -1, 0); }

    /// Nothing if only ssh can tell, as with a Match block.
    std::optional<Likeness> likeness(const QByteArray &host) const;
    /// Differs once any of the files does.
    size_t digest() const { return m_digest; }

private:
    struct Block {
        QByteArrayList patterns;
        int within = -1; ///< The block whose Include brought this one in.
        Likeness own;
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
    bool m_opaque = false;
};

} // namespace saltlift::ssh
