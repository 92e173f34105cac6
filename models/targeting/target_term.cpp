#include "models/targeting/target_term.h"

#include "models/base/glob.h"
#include "models/base/ip_address.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace saltlift {

namespace {

struct TermText {
    Q_DECLARE_TR_FUNCTIONS(Target)
};

using TextTest = std::function<TermMatch(const QString &)>;

constexpr qsizetype mostGrainColons = 16;

TermMatch termMatch(bool matched)
{
    return matched ? TermMatch::Yes : TermMatch::No;
}

Result<TextTest, QString> regexTest(const QString &pattern, QRegularExpression::PatternOptions options)
{
    const QRegularExpression regex(QStringLiteral("(*LIMIT_MATCH=20000)") + pattern, options);
    if (!regex.isValid())
        return TermText::tr("the regular expression is not valid: %1").arg(regex.errorString());
    return TextTest([regex](const QString &text) {
        const auto match =
            regex.match(text, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        return match.isValid() ? termMatch(match.hasMatch()) : TermMatch::Undecided;
    });
}

// Salt compares the values of grains without regard to case.
Result<TextTest, QString> grainValueTest(QChar matcher, const QString &pattern)
{
    if (matcher == 'P')
        return regexTest(pattern, QRegularExpression::CaseInsensitiveOption);
    return TextTest(
        [glob = pattern.toLower()](const QString &value) { return termMatch(globMatches(glob, value.toLower())); });
}

// Any colon may be the one between key and value: keys nest with colons, and IPv6 values have them.
Result<TargetTerm, QString> grainTerm(QChar matcher, const QString &argument)
{
    if (argument.count(':') > mostGrainColons)
        return TermText::tr("it has more than %1 colons").arg(mostGrainColons);
    std::vector<std::pair<QString, TextTest>> keyTests;
    QString cause = TermText::tr("it needs a grain and a value, as in G@os:Debian");
    for (qsizetype colon = argument.indexOf(':'); colon > 0 && colon + 1 < argument.size();
         colon = argument.indexOf(':', colon + 1)) {
        const auto test = grainValueTest(matcher, argument.sliced(colon + 1));
        if (!test) {
            cause = test.error();
            break;
        }
        keyTests.emplace_back(argument.first(colon), *test);
    }
    if (keyTests.empty())
        return cause;
    return TargetTerm([keyTests, word = "G@" + argument](const Host &host) {
        for (const auto &[key, test] : keyTests) {
            for (const QString &value : host.grains.value(key)) {
                if (const TermMatch match = test(value); match != TermMatch::No)
                    return match;
            }
        }
        return hasGrainOf(host, word) ? TermMatch::No : TermMatch::Undecided;
    });
}

Result<TargetTerm, QString> subnetTerm(const QString &argument)
{
    const auto subnet = Subnet::parse(argument);
    if (!subnet)
        return TermText::tr("it needs an address or a subnet, as in S@10.0.0.0/24");
    const QString grain = subnet->base.isV4() ? QStringLiteral("ipv4") : QStringLiteral("ipv6");
    return TargetTerm([net = *subnet, grain](const Host &host) {
        const auto inside = [&net](const QString &text) {
            const auto address = IpAddress::parse(text);
            return address && net.contains(*address);
        };
        const QStringList addresses = host.grains.value(grain);
        if (addresses.isEmpty() && !IpAddress::parse(host.address))
            return TermMatch::Undecided;
        return termMatch(inside(host.address) || std::ranges::any_of(addresses, inside));
    });
}

TargetTerm listTerm(const QString &argument)
{
    const QStringList list = argument.split(',', Qt::SkipEmptyParts);
    return [names = QSet<QString>(list.begin(), list.end())](const Host &host) {
        return termMatch(names.contains(host.name));
    };
}

TargetTerm globTerm(const QString &word)
{
    // A comma inside a class is one of its characters. Elsewhere it separates globs, since no host name has a comma.
    const QStringList globs = word.contains('[') ? QStringList{word} : word.split(',', Qt::SkipEmptyParts);
    return [globs](const Host &host) {
        return termMatch(std::ranges::any_of(
            globs, [&host](const QString &glob) { return glob == host.name || globMatches(glob, host.name); }));
    };
}

} // namespace

// Grains and pillar may have another character than the colon between key and value, named before the @.
QChar matcherOf(const QString &word)
{
    const bool hasMatcher =
        word.size() >= 2 &&
        (word[1] == '@' || (word.size() >= 3 && word[2] == '@' && QStringView(u"GPIJ").contains(word[0])));
    return hasMatcher ? word[0] : QChar();
}

bool hasGrainOf(const Host &host, const QString &word)
{
    if (!word.startsWith(u"G@") && !word.startsWith(u"P@"))
        return false;
    const QString key = word.sliced(2).section(':', 0, 0);
    const auto nested = host.grains.lowerBound(key + ':');
    return host.grains.contains(key) || (nested != host.grains.end() && nested.key().startsWith(key + ':'));
}

Result<TargetTerm, QString> parseTargetTerm(const QString &word)
{
    if (matcherOf(word).isNull())
        return globTerm(word);
    const QString argument = word.section('@', 1);
    if (argument.isEmpty())
        return TermText::tr("nothing follows the @");
    if (word[1] != '@' || word[0] == 'I' || word[0] == 'J') {
        if (argument.indexOf(word[1] == '@' ? QChar(':') : word[1]) < 1)
            return TermText::tr("it needs a key and a value, as in I@team:dba");
        return TargetTerm([](const Host &) { return TermMatch::Undecided; });
    }
    switch (word[0].unicode()) {
    case 'L': return listTerm(argument);
    case 'G':
    case 'P': return grainTerm(word[0], argument);
    case 'S': return subnetTerm(argument);
    case 'N':
        return TargetTerm([argument](const Host &host) {
            return termMatch(std::ranges::any_of(host.groups, [&argument](const QString &group) {
                return group == argument || globMatches(argument, group);
            }));
        });
    case 'E': {
        const auto test = regexTest(argument, {});
        if (!test)
            return test.error();
        return TargetTerm([matches = *test](const Host &host) { return matches(host.name); });
    }
    default: return TermText::tr("the matchers are L@, E@, G@, P@, I@, J@, N@ and S@");
    }
}

} // namespace saltlift
