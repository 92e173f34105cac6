#include "models/repair/pins.h"

#include "models/base/glob.h"

#include <QRegularExpression>

#include <algorithm>

namespace saltlift {

namespace {

PinEdit editOf(const PinLine &line, const QString &after)
{
    return {line.path, line.number, line.text, after};
}

QString replaceCapture(const QRegularExpressionMatch &match, int group, QString text, const QString &with)
{
    return text.replace(match.capturedStart(group), match.capturedLength(group), with);
}

// The probe gives each of Salt's stanzas as its Pin line and then its priority.
QList<PinEdit> aptPinEdits(const Facts &facts, const Version &target, int leastPriority)
{
    static const QRegularExpression pin(QStringLiteral(R"(\A\s*Pin:\s*version\s+(\S+))"),
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wholeMajorVersion(QStringLiteral(R"(\A(\d{4})\.?\*\z)"));
    QList<PinEdit> edits;
    for (qsizetype i = 0; i + 1 < facts.pins.size(); ++i) {
        const PinLine &line = facts.pins.at(i);
        const auto match = pin.match(line.text);
        if (!match.hasMatch() || facts.pins.at(i + 1).text.section(':', 1).toInt() < leastPriority)
            continue;
        const QString pattern = match.captured(1);
        const bool isRegex = pattern.size() > 2 && pattern.startsWith('/') && pattern.endsWith('/');
        if (isRegex ? target.text().contains(QRegularExpression(pattern.sliced(1).chopped(1)))
                    : globMatches(pattern, target.text()))
            continue;
        const auto majorMatch = wholeMajorVersion.match(pattern);
        const QString moved =
            majorMatch.hasMatch() && target.release()
                ? replaceCapture(majorMatch, 1, pattern, QString::number(target.release()->majorVersion))
                : target.text();
        edits << editOf(line, replaceCapture(match, 1, line.text, moved));
    }
    return edits;
}

struct RepoStanza {
    int majorVersion = 0; ///< The major version in its name, or 0.
    std::optional<PinLine> enabledLine;
    QList<PinLine> excludes;
    bool enabled = true;
};

QList<RepoStanza> repoStanzas(const Facts &facts)
{
    static const QRegularExpression major(QStringLiteral(R"((?<!\d)3\d{3}(?!\d))"));
    QList<RepoStanza> stanzas;
    for (const PinLine &line : facts.pins) {
        const QString text = line.text.trimmed();
        if (text.startsWith('[')) {
            stanzas << RepoStanza{.majorVersion = major.match(text).capturedView().toInt()};
        } else if (!stanzas.isEmpty() && text.startsWith("enabled")) {
            stanzas.last().enabledLine = line;
            stanzas.last().enabled =
                QStringList{"1", "true", "yes", "on"}.contains(text.section('=', 1).trimmed(), Qt::CaseInsensitive);
        } else if (!stanzas.isEmpty() && text.startsWith("exclude")) {
            stanzas.last().excludes << line;
        }
    }
    return stanzas;
}

std::optional<PinEdit> excludeEdit(const PinLine &line, const Facts &facts, const Version &target)
{
    static const QRegularExpression separators(QStringLiteral(R"([\s,]+)"));
    QStringList patterns = line.text.section('=', 1).split(separators, Qt::SkipEmptyParts);
    const auto removed = patterns.removeIf([&](const QString &pattern) {
        return std::ranges::any_of(facts.packages, [&](const Package &package) {
            return globMatches(pattern, package.name) || globMatches(pattern, package.name + '-' + target.text());
        });
    });
    return removed ? std::optional(editOf(line, line.text.section('=', 0, 0) + '=' + patterns.join(' ')))
                   : std::nullopt;
}

QList<PinEdit> rpmPinEdits(const Facts &facts, const Version &target)
{
    QList<PinEdit> edits;
    const QList<RepoStanza> stanzas = repoStanzas(facts);
    const int targetMajor = target.release() ? target.release()->majorVersion : -1;
    const auto own = std::ranges::find(stanzas, targetMajor, &RepoStanza::majorVersion);
    // Salt's own repo file enables several major versions at once, and each stanza excludes the other major versions.
    const bool switches = own != stanzas.end() && !own->enabled;
    const bool visible = facts.core() && facts.core()->visible.contains(target);
    for (const RepoStanza &stanza : visible ? QList<RepoStanza>() : stanzas) {
        const bool ofAnotherMajor =
            own != stanzas.end() && stanza.majorVersion != 0 && stanza.majorVersion != targetMajor;
        const bool wanted = switches && stanza.majorVersion != 0 ? !ofAnotherMajor : stanza.enabled;
        if (wanted != stanza.enabled && stanza.enabledLine)
            edits << editOf(*stanza.enabledLine, wanted ? "enabled=1" : "enabled=0");
        for (const PinLine &line : wanted && !ofAnotherMajor ? stanza.excludes : QList<PinLine>()) {
            if (const auto edit = excludeEdit(line, facts, target))
                edits << *edit;
        }
    }

    // dnf writes "salt-0:3006.26-0.*", yum "0:salt-3006.26-0.*".
    static const QRegularExpression lock(
        QStringLiteral(R"(\A(?:\d+:)?[a-z0-9-]*salt[a-z-]*-(?:\d+:)?(\d{4}\S*?)(?:\.\*)?\s*\z)"));
    static const QRegularExpression lockOfDnf5(QStringLiteral(R"re(\A\s*value\s*=\s*"(?:\d+:)?(\d{4}[^"]*)")re"));
    for (const PinLine &line : facts.pins) {
        const auto match = (line.path.endsWith(u".toml") ? lockOfDnf5 : lock).match(line.text);
        if (match.hasMatch() && !globMatches(match.captured(1), target.text()) &&
            !target.text().startsWith(match.captured(1) + '.'))
            edits << editOf(line, replaceCapture(match, 1, line.text, target.text()));
    }
    return edits;
}

} // namespace

QList<PinEdit> pinEditsFor(const Facts &facts, const Version &target)
{
    return facts.manager == PackageManager::Apt ? aptPinEdits(facts, target, 1) : rpmPinEdits(facts, target);
}

bool pinsBlockVersion(const Facts &facts, const Version &target)
{
    // From priority 1000 on, apt downgrades to the pinned version.
    return !(facts.manager == PackageManager::Apt ? aptPinEdits(facts, target, 1000) : rpmPinEdits(facts, target))
                .isEmpty();
}

QList<PinEdit> undoOf(const QList<PinEdit> &edits, const Facts &facts)
{
    QList<PinEdit> undo;
    for (const PinEdit &edit : edits) {
        if (facts.pins.contains(PinLine{edit.path, edit.line, edit.after}))
            undo << PinEdit{edit.path, edit.line, edit.after, edit.before};
    }
    return undo;
}

Facts withEdits(Facts facts, const QList<PinEdit> &edits)
{
    for (const PinEdit &edit : edits)
        std::ranges::replace(facts.pins, PinLine{edit.path, edit.line, edit.before},
                             PinLine{edit.path, edit.line, edit.after});
    return facts;
}

} // namespace saltlift
