#include "app/host/readers/probe_reader.h"

#include "app/host/readers/guard_reader.h"
#include "app/host/readers/probed_fields.h"
#include "app/host/readers/settings_reader.h"

namespace saltlift {

namespace {

void readOsRelease(const QString &assignment, Facts &facts)
{
    const QString key = assignment.section('=', 0, 0);
    const QString value = assignment.section('=', 1).remove('"').remove('\'');
    (key == "ID" ? facts.osId : key == "VERSION_ID" ? facts.osRelease : facts.osName) = value;
}

void readMasterLine(const Line &line, MasterFacts &master)
{
    if (line.tag == "key") {
        const QString list = line.at(0);
        (list == "minions"            ? master.accepted
         : list == "minions_pre"      ? master.pending
         : list == "minions_rejected" ? master.rejected
                                      : master.denied)
            << line.at(1);
        if (list == "minions")
            master.keyEnds.insert(line.at(1), line.at(2));
        else
            master.otherKeyEnds.insert(list + '/' + line.at(1), line.at(2));
    } else if (line.tag == "default-auth-version") {
        master.defaultAuthVersion = line.at(0).toInt();
    } else if (line.tag == "runner") {
        master.runners << line.at(0);
    }
}

Work workIn(const QString &name, const Line &line, qsizetype first)
{
    return {name, line.number(first), line.at(first + 2), line.at(first + 1).compare(u"T", Qt::CaseInsensitive) == 0};
}

void readSaltLine(const Line &line, Facts &facts)
{
    const QString &tag = line.tag;
    if (tag == "job") {
        facts.runningJobs << line.at(0);
        facts.jobWork << workIn(line.at(0), line, 1);
    } else if (tag == "refresh-work") {
        facts.refreshWork = workIn(line.at(0), line, 1);
    } else if (tag == "lock-work") {
        facts.lockWork = workIn({}, line, 0);
    } else if (tag == "local-answer") {
        facts.localAnswer = line.at(0).startsWith(u"local: ") ? line.at(0).sliced(7) : line.at(0);
    } else if (tag == "connections") {
        facts.reachesMaster = line.number(0) > 0;
    } else if (tag == "pip-module") {
        facts.pipModules << line.at(0).section('-', 0, 0) + "==" + line.at(0).section('-', 1);
    } else if (tag == "master") {
        facts.master = MasterFacts{.key = line.at(0)};
    } else if (facts.master) {
        readMasterLine(line, *facts.master);
    }
}

std::optional<Account> accountIn(const Lines &lines)
{
    const Line *found = findLine(lines, QLatin1String("account"));
    if (!found)
        return std::nullopt;
    Account account{
        .name = found->at(0), .home = found->at(1), .processes = textsOf(lines, QLatin1String("account-process"))};
    for (const Line &line : lines) {
        if (line.tag == "setup")
            account.setup.insert(line.at(0), line.at(1));
    }
    return account;
}

QStringList closedPortsIn(const Lines &lines)
{
    QStringList closed;
    for (const Line &line : lines) {
        if (line.tag == "port" && line.at(0) == "open")
            return {};
        if (line.tag == "port")
            closed << line.at(1) + ':' + line.at(2);
    }
    return closed;
}

void readSystemLine(const Line &line, Facts &facts)
{
    const QString &tag = line.tag;
    if (tag == "system") {
        facts.bootId = line.at(0);
        facts.hostName = line.at(1);
        facts.architecture = line.at(2);
        facts.machineId = line.at(3);
    } else if (tag == "os") {
        readOsRelease(line.at(0), facts);
    } else if (tag == "disk") {
        // A file system that makes inodes as it needs them has a total of 0.
        facts.disks << Disk{line.at(0), line.number(1), line.at(2) == "salt",
                            line.number(4) > 0 ? std::optional(line.number(3)) : std::nullopt,
                            line.at(5) == "read-only"};
    }
}

void carryOffersOver(const Facts &earlier, Facts &facts)
{
    facts.offersStamp = earlier.offersStamp;
    facts.offersListedAt = earlier.offersListedAt;
    facts.repositoryErrors = earlier.repositoryErrors;
    facts.retiredSources = earlier.retiredSources;
    for (const Package &known : earlier.packages) {
        const auto package = std::ranges::find(facts.packages, known.name, &Package::name);
        if (package == facts.packages.end())
            continue;
        package->candidate = known.candidate;
        package->offered = known.offered;
        package->visible = known.visible;
    }
}

void carryPackagesOver(const Facts &earlier, Facts &facts)
{
    facts.packages = earlier.packages;
    facts.otherBroken = earlier.otherBroken;
    facts.journalLeft = earlier.journalLeft;
    facts.history = earlier.history;
    facts.listsRefreshedAt = earlier.listsRefreshedAt;
    facts.pins = earlier.pins;
}

} // namespace

Facts readFacts(const Lines &lines, const Facts *earlier)
{
    Facts facts;
    for (const Line &line : lines) {
        if (readProbedField(line, 0, facts))
            continue;
        readSystemLine(line, facts);
        readSaltLine(line, facts);
    }
    if (earlier && hasLine(lines, "packages-unchanged"))
        carryPackagesOver(*earlier, facts);
    readPackages(lines, facts);
    facts.offersListedAt = facts.clock;
    if (earlier && hasLine(lines, "offers-unchanged"))
        carryOffersOver(*earlier, facts);
    readUnits(lines, facts);
    readSettings(lines, facts);
    facts.account = accountIn(lines);
    facts.guard = guardIn(lines);
    facts.closedPorts = closedPortsIn(lines);
    facts.pipModules.removeDuplicates();
    if (facts.master)
        facts.master->accepted.sort();
    return facts;
}

} // namespace saltlift
