#include "app/host/readers/probe_reader.h"

#include "models/base/glob.h"

#include <QHash>
#include <QUrl>

namespace saltlift {

namespace {

// dpkg's three letters: what is wanted, the state, and R if it must be reinstalled.
Package dpkgPackage(const Line &line)
{
    const QString status = line.at(1).leftJustified(3);
    const PackageState state = status[2] == 'R' || status[1] == 'H' ? PackageState::NeedsReinstall
                               : status[1] == 'i'                   ? PackageState::Installed
                                                                    : PackageState::NeedsConfiguring;
    return {.name = line.at(2),
            .version = Version(line.at(3)),
            .state = state,
            .status = status.trimmed(),
            .held = status[0] == 'h'};
}

class PackageReader
{
public:
    explicit PackageReader(Facts &facts) : m_facts(facts) {}

    void readInstalled(const Line &line)
    {
        if (line.tag == "manager") {
            m_facts.manager = fromId<PackageManager>(line.at(0)).value_or(PackageManager::None);
        } else if (line.tag == "dpkg") {
            (line.at(0) == "salt" ? m_facts.packages : m_facts.otherBroken) << dpkgPackage(line);
            if (line.at(0) == "salt" && !line.at(4).isEmpty())
                m_lastConfigured.insert(line.at(2), Version(line.at(4)));
        } else if (line.tag == "rpm") {
            readRpm(line);
        } else if (line.tag == "removed") {
            m_facts.removed << Package{
                .name = line.at(0), .version = Version(line.at(1)), .state = PackageState::NeedsReinstall};
        }
    }

    void readDetail(const Line &line)
    {
        const QString &tag = line.tag;
        if (tag == "lock-holder" && m_facts.lockHolder.isEmpty()) {
            m_facts.lockHolder = line.at(0).trimmed();
        } else if (tag == "removed-at" && !m_facts.removed.isEmpty()) {
            m_facts.removedAt = line.at(1);
        } else if (tag == "journal-left") {
            m_facts.journalLeft = true;
        } else if (tag == "refreshed") {
            m_facts.listsRefreshedAt = std::max(m_facts.listsRefreshedAt, line.number(0));
        } else if (tag == "repository-error") {
            m_facts.repositoryErrors << line.at(0);
        } else if (tag == "retired") {
            m_facts.retiredSources << PinLine{line.at(0), line.at(1).toInt(), line.from(2)};
        } else if (tag == "pin") {
            m_facts.pins << PinLine{line.at(0), line.at(1).toInt(), line.from(2)};
        } else if (tag == "salt-program" && m_facts.packages.isEmpty()) {
            m_facts.unpackagedSalt = line.at(0);
        } else if (tag == "installed-at" || tag == "hold") {
            for (Package &package : m_facts.packages) {
                if (tag == "hold")
                    package.held |= globMatches(line.at(0), package.name);
                else
                    package.installedAt = line.number(0);
            }
        } else if (tag == "archive") {
            const QStringList parts = QUrl::fromPercentEncoding(line.at(0).toUtf8()).split('_');
            readVersionOf("cached", parts.value(0), Version(parts.value(1)));
        } else {
            readVersionOf(tag, line.at(0), Version(line.at(1)));
        }
    }

    // If one daemon's package was removed and another's is still installed, the removal was deliberate.
    void dropRemovedOnPurpose()
    {
        const auto isDaemon = [](const Package &package) {
            return package.name.endsWith(u"-minion") || package.name.endsWith(u"-master");
        };
        m_facts.removed.removeIf(
            [this](const Package &package) { return findIn(m_facts.packages, package.name) != nullptr; });
        if (std::ranges::any_of(m_facts.packages, isDaemon) || std::ranges::none_of(m_facts.removed, isDaemon))
            m_facts.removed.clear();
    }

    void finish()
    {
        // Newer zypper logs an install before rpm has ended it.
        for (const Package &package : std::as_const(m_facts.packages)) {
            if (package.state == PackageState::Duplicated && m_facts.history.endsWith(package.version)) {
                m_facts.history.removeLast();
                addToHistory(m_lastConfigured.value(package.name));
            }
        }
        // The log can have been rotated away, but the database still knows what each package was before.
        if (m_facts.history.isEmpty() && !m_lastConfigured.isEmpty())
            m_facts.history << std::ranges::min(m_lastConfigured.values(),
                                                [this](const Version &a, const Version &b) { return isOlder(a, b); });
        const bool whole = m_facts.core() && m_facts.packagesAgree() &&
                           std::ranges::all_of(m_facts.packages, [](const Package &package) {
                               return package.state == PackageState::Installed;
                           });
        if (whole)
            addToHistory(m_facts.installed());
        for (Package &package : m_facts.packages) {
            // Salt's packages are offered in the same versions, so they share one list in memory.
            if (package.offered == m_facts.packages.first().offered)
                package.offered = m_facts.packages.first().offered;
            if (m_facts.manager != PackageManager::Apt &&
                (package.candidate.isEmpty() || isOlder(package.candidate, package.version)))
                package.candidate = package.version;
        }
    }

private:
    static Package *findIn(QList<Package> &packages, const QString &name)
    {
        const auto found = std::ranges::find(packages, name, &Package::name);
        return found == packages.end() ? nullptr : &*found;
    }

    bool isOlder(const Version &a, const Version &b) const { return std::is_lt(a.compare(b, m_facts.order())); }

    // An interrupted upgrade leaves both versions in rpm's database. The package stands at the newer.
    void readRpm(const Line &line)
    {
        const Version version(line.at(1));
        Package *known = findIn(m_facts.packages, line.at(0));
        if (!known) {
            m_facts.packages << Package{.name = line.at(0), .version = version, .status = "installed"};
            return;
        }
        const bool newer = isOlder(known->version, version);
        const Version older = newer ? known->version : version;
        known->version = newer ? version : known->version;
        known->state = PackageState::Duplicated;
        known->status = "duplicate of " + older.text() + ':';
        m_lastConfigured.insert(known->name, older);
    }

    void readVersionOf(const QString &tag, const QString &name, const Version &version)
    {
        Package *package = version.isEmpty() ? nullptr : findIn(m_facts.packages, name);
        if (Package *removed = tag == "offered" ? findIn(m_facts.removed, name) : nullptr)
            removed->offered << version;
        if (!package)
            return;
        if (tag == "visible" && !package->visible.contains(version))
            package->visible << version;
        if (tag == "offered" && !package->offered.contains(version))
            package->offered << version;
        else if (tag == "cached" && !package->cached.contains(version))
            package->cached << version;
        else if (tag == "candidate" || (tag == "visible" && isOlder(package->candidate, version)))
            package->candidate = version;
        else if (tag == "logged" || (tag == "was" && !m_logged.contains(name)))
            readLogged(name, version);
    }

    // A version counts as fully installed once the log has shown every package of Salt's at it.
    void readLogged(const QString &name, const Version &version)
    {
        m_logged.insert(name, version);
        if (std::ranges::all_of(m_facts.packages,
                                [&](const Package &package) { return m_logged.value(package.name) == version; }))
            addToHistory(version);
    }

    void addToHistory(const Version &version)
    {
        if (m_facts.history.isEmpty() || m_facts.history.last() != version)
            m_facts.history << version;
    }

    Facts &m_facts;
    QHash<QString, Version> m_logged;
    QHash<QString, Version> m_lastConfigured;
};

} // namespace

void readPackages(const Lines &lines, Facts &facts)
{
    PackageReader reader(facts);
    for (const Line &line : lines)
        reader.readInstalled(line);
    reader.dropRemovedOnPurpose();
    for (const Line &line : lines)
        reader.readDetail(line);
    reader.finish();
}

} // namespace saltlift
