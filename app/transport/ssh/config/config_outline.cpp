#include "app/transport/ssh/config/config_outline.h"

#include "app/transport/ssh/config/host_pattern.h"
#include "app/transport/ssh/config/local_user.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <glob.h>

#include <algorithm>
#include <span>

namespace saltlift::ssh {

namespace {

constexpr int deepestInclude = 16;
constexpr int mostConfigFiles = 20'000;

/// A line's keyword and arguments.
QByteArrayList configWords(const QByteArray &line)
{
    QByteArrayList words;
    bool inWord = false;
    bool hadEquals = false;
    char quote = 0;
    for (const char c : line) {
        const bool endsKeyword = c == '=' && words.size() == 1 && !std::exchange(hadEquals, true);
        if (!quote && (c == ' ' || c == '\t' || c == '\r' || endsKeyword)) {
            inWord = false;
            continue;
        }
        if (!inWord && c == '#')
            break;
        if (!std::exchange(inWord, true))
            words.emplace_back();
        if (c == quote)
            quote = 0;
        else if (!quote && (c == '"' || c == '\''))
            quote = c;
        else
            words.last() += c;
    }
    return words;
}

void keepFirst(QByteArray &setting, const QByteArray &value)
{
    if (setting.isEmpty())
        setting = value;
}

} // namespace

void ConfigOutline::read(const QString &path, const QString &folder, int within, int depth)
{
    const QFileInfo info(path);
    QFile file(path);
    if (depth > deepestInclude || ++m_files > mostConfigFiles)
        m_needsSsh = true;
    else if (info.isFile() && file.open(QIODevice::ReadOnly))
        parse(file.readAll(), folder, within, depth);
    m_digest = qHashMulti(m_digest, path, info.permissions().toInt());
}

void ConfigOutline::parse(const QByteArray &text, const QString &folder, int within, int depth)
{
    m_digest = qHash(text, m_digest);
    int block = open({"*"}, within);
    for (const QByteArray &line : text.split('\n')) {
        QByteArrayList arguments = configWords(line);
        if (arguments.size() < 2)
            continue;
        const QByteArray keyword = arguments.takeFirst().toLower();
        if (keyword == "host") {
            m_needsSsh |= line.contains('\\');
            block = open(arguments, within);
        } else if (keyword == "match") {
            m_needsSsh |= arguments != QByteArrayList{"all"};
            block = open({"*"}, within);
        } else if (keyword == "include") {
            for (const QByteArray &pattern : arguments)
                include(pattern, folder, block, depth + 1);
            // Settings after an Include have a lower priority than the included ones.
            block = open(QByteArrayList(m_blocks[block].patterns), within);
        } else {
            note(m_blocks[block], keyword, arguments);
        }
    }
}

void ConfigOutline::include(const QByteArray &pattern, const QString &folder, int within, int depth)
{
    const QString path = LocalUser::expandTilde(QFile::decodeName(pattern));
    m_needsSsh |= path.startsWith('~') || path.contains('%') || path.contains('$') || path.contains('\\');
    glob_t found{};
    if (::glob(QFile::encodeName(QDir(folder).filePath(path)).constData(), 0, nullptr, &found) == 0) {
        for (const char *name : std::span(found.gl_pathv, found.gl_pathc))
            read(QFile::decodeName(name), folder, within, depth);
    }
    ::globfree(&found);
}

int ConfigOutline::open(const QByteArrayList &patterns, int within)
{
    const int index = static_cast<int>(m_blocks.size());
    m_blocks.append({patterns, within});
    if (!areLiteral(patterns)) {
        m_withWildcards << index;
        return index;
    }
    for (const QByteArray &name : patterns)
        m_byName[name] << index;
    return index;
}

void ConfigOutline::note(Block &block, const QByteArray &keyword, const QByteArrayList &arguments)
{
    static const QRegularExpression hostToken(QStringLiteral("%[Chjknpr]"));
    const QByteArray &value = arguments.first();
    if (keyword == "hostname") {
        keepFirst(block.own.hostName, value);
        block.variesByHost |= QByteArray(value).replace("%h", "").contains('%') || value.contains('\\');
    } else if (keyword == "user") {
        keepFirst(block.own.user, value);
        block.variesByHost |= value.contains('%') || value.contains('$') || value.contains('\\');
    } else if (keyword == "port") {
        keepFirst(block.own.port, value);
        block.variesByHost |= value.toUShort() == 0;
    } else {
        block.setsMore = true;
        if (keyword == "canonicalizehostname")
            block.variesByHost |= value != "no";
        // ssh -G fills in the tokens of these.
        if (keyword == "userknownhostsfile" || keyword == "identityagent" || keyword == "revokedhostkeys")
            block.variesByHost |= QString::fromLatin1(arguments.join(' ')).contains(hostToken);
    }
}

std::optional<ConfigOutline::ConfigGroup> ConfigOutline::configGroup(const QByteArray &host) const
{
    if (m_needsSsh)
        return std::nullopt;
    QList<int> candidates = m_withWildcards + m_byName.value(host);
    std::ranges::sort(candidates);

    ConfigGroup configGroup;
    QList<int> matched{-1};
    for (const int index : candidates) {
        const Block &block = m_blocks[index];
        if (!std::ranges::binary_search(matched, block.within) || !matchesPatterns(host, block.patterns))
            continue;
        if (block.variesByHost)
            return std::nullopt;
        matched << index;
        if (block.setsMore)
            configGroup.id += QByteArray::number(index) + ',';
        keepFirst(configGroup.hostName, block.own.hostName);
        keepFirst(configGroup.user, block.own.user);
        keepFirst(configGroup.port, block.own.port);
    }
    return configGroup;
}

} // namespace saltlift::ssh
