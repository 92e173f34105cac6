#include "app/transport/bus/bundle.h"

#include <QCryptographicHash>

namespace saltlift {

namespace {

// Each minion returns what was published along with its reply, in an event that Salt cuts at 1 MiB.
constexpr qsizetype fullAt = 300'000;
constexpr qsizetype mostMinions = 1000;

constexpr auto picker = R"(awk -v me="$ME" '
/^ / { line[++count] = substr($0, 2); next }
index(me, $1) == 1 { for (i = 2; i < NF; i += 2) for (at = $i; at <= $(i + 1); at++) print line[at] }
' <<'END' | sh
)";

} // namespace

QByteArray Bundle::identityScript()
{
    return "{ read -r machine </etc/machine-id; read -r name </proc/sys/kernel/hostname; } 2>/dev/null\n"
           "echo \"saltlift-host $machine $name\"\n";
}

bool Bundle::add(const QString &id, const QByteArray &script)
{
    if (m_scriptsById.contains(id) || m_ids.size() == mostMinions || m_lines.size() > fullAt)
        return false;
    if (m_scripts.isEmpty() || (!m_scripts.last().isSharedWith(script) && m_scripts.last() != script)) {
        m_scripts << script;
        m_recipes << recipeOf(script);
    }
    m_ids << id;
    m_scriptsById.insert(id, m_scripts.size() - 1);
    return true;
}

QByteArray Bundle::recipeOf(const QByteArray &script)
{
    QByteArray ranges;
    qsizetype last = -1;
    for (const QByteArray &line : (script.endsWith('\n') ? script.chopped(1) : script).split('\n')) {
        qsizetype &number = m_lineNumbers[line];
        if (number == 0) {
            number = m_lineNumbers.size();
            m_lines += ' ' + line + '\n';
        }
        if (number != last + 1)
            ranges += (last < 0 ? QByteArray() : ' ' + QByteArray::number(last)) + ' ' + QByteArray::number(number);
        last = number;
    }
    return ranges + ' ' + QByteArray::number(last);
}

QByteArray Bundle::text() const
{
    QByteArray text = "[ -d /proc/self/ns ] || exit 0\n[ -O / ] || { id -un >&2; exit " + QByteArray::number(notRoot) +
                      "; }\n" + identityScript();
    if (!isPersonal())
        return text + m_scripts.value(0);
    text += picker + m_lines;
    for (const QString &id : m_ids) {
        text += QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().first(16) +
                m_recipes.at(m_scriptsById.value(id)) + '\n';
    }
    return text + "END\n";
}

} // namespace saltlift
