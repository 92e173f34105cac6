#include "models/fleet/selection.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace saltlift {

namespace {

// Marks a word as the index of a master's term. A real target cannot contain a line feed.
constexpr QChar termMark = u'\n';

QString saltIdOf(const HostRecord &record)
{
    return record.facts() && !record.facts()->minionId.isEmpty() ? record.facts()->minionId : record.host.minionId();
}

// The grains and groups of such a host are an old copy of a master's data. The operator did not declare them.
bool wasImportedFromMaster(const Host &host)
{
    return host.grains.contains("saltversion") || (host.route == Route::Auto && host.grains.isEmpty());
}

bool isNoMinion(const HostRecord &record)
{
    return record.facts() && !record.facts()->has(Role::Minion) && record.facts()->minionId.isEmpty();
}

bool isNodeGroup(const QString &word)
{
    static const QRegularExpression plain(QStringLiteral(R"(\AN@[^*?[]+\z)"));
    return plain.match(word).hasMatch();
}

bool needsMasterToMatch(const QString &word)
{
    return isNodeGroup(word) || QStringView(u"GPIJS").contains(matcherOf(word));
}

bool declares(const HostRecord &record, const QString &word)
{
    if (isNodeGroup(word))
        return record.ownGroups.contains(word.sliced(2));
    return matcherOf(word) == 'S' || hasGrainOf(record.host, word);
}

bool isDeclaredByHand(const QString &word, const Fleet &fleet)
{
    return std::ranges::any_of(fleet.records(), [&](const HostRecord &record) {
        return !wasImportedFromMaster(record.host) && declares(record, word);
    });
}

QStringList acceptingMasters(const HostRecord &record, const Fleet &fleet)
{
    QStringList masters =
        record.masters.isEmpty() && record.unknownMasters.isEmpty() ? fleet.masters() : record.masters;
    masters.removeIf([&](const QString &master) { return !fleet.hasAccepted(master, saltIdOf(record)); });
    return masters;
}

class Selector
{
public:
    Selector(const Target &target, const Fleet &fleet) : m_target(target), m_fleet(fleet)
    {
        for (const QString &word : wordsForMasters({target})) {
            const auto isMember = [&](const HostRecord &record) { return declares(record, word); };
            if (isDeclaredByHand(word, fleet) || (isNodeGroup(word) && !anyMasterDefines(word) && allHaveAnswered() &&
                                                  std::ranges::any_of(fleet.records(), isMember)))
                m_declared << word;
        }
    }

    Result<QStringList> select(const QStringList &names)
    {
        if (const auto error = checkGroups())
            return *error;
        QStringList chosen;
        QStringList undecided;
        for (const QString &name : names) {
            const HostRecord &record = m_fleet.at(name);
            const Result<Target> &target = targetFor(masterFor(record));
            if (!target)
                return target.error();
            const TermMatch match = target->match(record.withGrains());
            if (match != TermMatch::No)
                (match == TermMatch::Yes ? chosen : undecided) << name;
        }
        if (undecided.isEmpty())
            return chosen;
        return badTarget(
            Tr::tr("The target cannot be evaluated for %1. %2 To go on without them, give: ( %3 ) and not L@%4")
                .arg(someOf(undecided), whyUndecided(m_fleet.at(undecided.first())), m_target.words().join(' '),
                     undecided.mid(0, 50).join(',')));
    }

private:
    static Error badTarget(const QString &message) { return {ErrorId::BadTarget, message}; }

    const TargetAnswers *answersOf(const QString &master) const { return m_fleet.targetAnswers().of(master); }

    bool defines(const QString &master, const QString &word) const
    {
        return answersOf(master) && answersOf(master)->words.value(word).has_value();
    }

    bool anyMasterDefines(const QString &word) const
    {
        return std::ranges::any_of(m_fleet.masters(), [&](const QString &master) { return defines(master, word); });
    }

    bool allHaveAnswered() const
    {
        return std::ranges::all_of(m_fleet.masters(), [this](const QString &master) { return answersOf(master); });
    }

    // Prefers a master that has cached the host's data. One of a failover minion's masters may never have had its
    // grains.
    QString masterFor(const HostRecord &record) const
    {
        QStringList masters = acceptingMasters(record, m_fleet);
        masters.removeIf([this](const QString &master) { return !answersOf(master); });
        const auto withData = std::ranges::find_if(masters, [&](const QString &master) {
            return std::ranges::none_of(answersOf(master)->terms, [&](const TargetAnswers::Term &term) {
                return term.uncached.contains(saltIdOf(record));
            });
        });
        return withData == masters.end() ? masters.value(0) : *withData;
    }

    std::optional<Error> checkGroups() const
    {
        for (const QString &word : wordsForMasters({m_target})) {
            if (!isNodeGroup(word))
                continue;
            if (!m_declared.contains(word) && !anyMasterDefines(word) && allHaveAnswered())
                return badTarget(
                    Tr::tr("Neither the inventory nor a master in it has a group \"%1\".").arg(word.sliced(2)));
            if (const QStringList hosts = m_declared.contains(word) ? hostsInOnlyOneGroup(word) : QStringList();
                !hosts.isEmpty()) {
                return badTarget(
                    Tr::tr("The inventory's group \"%1\" and the master's node group of that name differ in: %2. "
                           "Make them agree, or rename the inventory's.")
                        .arg(word.sliced(2), someOf(hosts)));
            }
        }
        return std::nullopt;
    }

    QStringList hostsInOnlyOneGroup(const QString &word) const
    {
        QStringList hosts;
        for (const HostRecord &record : anyMasterDefines(word) ? m_fleet.records() : HostRecords()) {
            if (defines(masterFor(record), word) && record.sameAs.isEmpty() &&
                record.seen.nodeGroups.contains(word.sliced(2)) != declares(record, word))
                hosts << record.host.name;
        }
        return hosts;
    }

    // The target with that master's answers in place of its words. With no master, it uses only local data.
    const Result<Target> &targetFor(const QString &master)
    {
        if (const auto made = m_targets.find(master); made != m_targets.end())
            return made->second;
        QStringList words;
        QHash<QString, QString> origins;
        for (const QString &word : m_target.words()) {
            if (!needsMasterToMatch(word) || !defines(master, word) ||
                (isNodeGroup(word) && m_declared.contains(word) &&
                 !answersOf(master)->groups.contains(word.sliced(2)))) {
                words << word;
                continue;
            }
            // Salt expands a node group without adding parentheses, so the same is done here to choose the same hosts.
            for (const TargetAnswers::Token &token : *answersOf(master)->words.constFind(word).value()) {
                const auto *index = std::get_if<qsizetype>(&token);
                words << (index ? termMark + QString::number(*index) : std::get<QString>(token));
                origins.insert(words.last(), word);
            }
        }
        auto target = Target::parse(words, [&](const QString &word) {
            return word.startsWith(termMark)
                       ? masterTerm(answersOf(master)->terms.at(word.sliced(1).toInt()), origins.value(word))
                       : localTerm(word, master);
        });
        if (!target)
            target = badTarget(Tr::tr("A node group that the target names is not valid on %1.").arg(master));
        return m_targets.emplace(master, target).first->second;
    }

    Result<TargetTerm, QString> masterTerm(const TargetAnswers::Term &term, const QString &word) const
    {
        const TargetTerm own =
            isNodeGroup(word) ? [](const Host &) { return TermMatch::Undecided; } : *parseTargetTerm(word);
        return TargetTerm([this, &term, own](const Host &host) {
            const QString id = saltIdOf(m_fleet.at(host.name));
            if (term.failed)
                return TermMatch::Undecided;
            if (term.uncached.contains(id))
                return own(host);
            // A roster can give a host grains that its minion does not have.
            if (term.lacking.contains(id) && !wasImportedFromMaster(m_fleet.at(host.name).host) &&
                own(host) == TermMatch::Yes)
                return TermMatch::Yes;
            return term.matched.contains(id) ? TermMatch::Yes : TermMatch::No;
        });
    }

    Result<TargetTerm, QString> localTerm(const QString &word, const QString &master) const
    {
        auto own = parseTargetTerm(word);
        if (!own || !needsMasterToMatch(word))
            return own;
        const bool declared = m_declared.contains(word);
        // A master above a syndic forwards the words of its node groups, and has no list of the syndic's minions.
        const bool lacksGroup = !master.isEmpty() && !m_fleet.at(master).facts()->has(Role::Syndic);
        return TargetTerm([this, word, declared, lacksGroup, own = *own](const Host &host) {
            const HostRecord &record = m_fleet.at(host.name);
            if (isNodeGroup(word) && declared)
                return declares(record, word) ? TermMatch::Yes : TermMatch::No;
            if (const TermMatch match = isNodeGroup(word) ? TermMatch::Undecided : own(host);
                match != TermMatch::Undecided)
                return match;
            // If no master was asked and the inventory gives some hosts the grain, a host without it does not match.
            const bool isNo = lacksGroup || isNoMinion(record) ||
                              (declared && m_fleet.targetAnswers().isEmpty() && !hasGrainOf(host, word));
            return isNo ? TermMatch::No : TermMatch::Undecided;
        });
    }

    QString whyUndecided(const HostRecord &record) const
    {
        const QString master = masterFor(record);
        if (!master.isEmpty()) {
            const QList<TargetAnswers::Term> &terms = answersOf(master)->terms;
            if (std::ranges::any_of(terms, &TargetAnswers::Term::failed))
                return Tr::tr("Salt on %1 cannot evaluate a word of it.").arg(master);
            return std::ranges::any_of(
                       terms, [&](const TargetAnswers::Term &term) { return term.uncached.contains(saltIdOf(record)); })
                       ? Tr::tr("%1 has no cached grains or pillar of %2.").arg(master, record.host.name)
                       : Tr::tr("%1 lacks a node group that it names, or a regular expression gave up.").arg(master);
        }
        for (const QString &name : acceptingMasters(record, m_fleet) + record.masters) {
            if (const auto failure = m_fleet.targetAnswers().failure(name))
                return Tr::tr("The master %1 could not be asked. %2").arg(name, failure->text());
        }
        return wordsForMasters({m_target}).isEmpty()
                   ? Tr::tr("A regular expression gave up.")
                   : Tr::tr("No master that is in reach and in the inventory has accepted %1.").arg(record.host.name);
    }

    const Target &m_target;
    const Fleet &m_fleet;
    QSet<QString> m_declared; ///< The words whose group or grain the inventory declares.
    std::map<QString, Result<Target>> m_targets;
};

} // namespace

QStringList wordsForMasters(const QList<Target> &targets)
{
    QStringList words;
    for (const Target &target : targets)
        std::ranges::copy_if(target.words(), std::back_inserter(words), needsMasterToMatch);
    words.removeDuplicates();
    return words;
}

QStringList wordsToAsk(const QList<Target> &targets, const Fleet &fleet)
{
    const QStringList words = wordsForMasters(targets);
    const auto hasAnswered = [&](const QString &master) {
        const TargetAnswers *answers = fleet.targetAnswers().of(master);
        return answers ? std::ranges::all_of(words, [&](const QString &word) { return answers->words.contains(word); })
                       : fleet.targetAnswers().failure(master).has_value();
    };
    return std::ranges::all_of(fleet.masters(), hasAnswered) ? QStringList() : words;
}

bool isDeclaredByInventory(const Target &target, const Fleet &fleet)
{
    return std::ranges::all_of(wordsForMasters({target}),
                               [&](const QString &word) { return isDeclaredByHand(word, fleet); });
}

Result<QStringList> selectHosts(const Target &target, const Fleet &fleet, const QStringList &names)
{
    return target.words().isEmpty() ? names : Selector(target, fleet).select(names);
}

QStringList nodeGroupsOf(const HostRecord &record, const Fleet &fleet,
                         const QHash<QString, QMultiHash<QString, QString>> &groupsByIdByMaster)
{
    QStringList groups;
    for (const QString &master : acceptingMasters(record, fleet)) {
        // This master was not asked this time, so its earlier answer still applies.
        if (!groupsByIdByMaster.contains(master))
            return record.seen.nodeGroups;
        groups << groupsByIdByMaster.constFind(master)->values(saltIdOf(record));
    }
    groups.sort();
    groups.removeDuplicates();
    return groups;
}

} // namespace saltlift
