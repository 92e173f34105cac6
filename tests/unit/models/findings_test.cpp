#include "made_hosts.h"
#include "models/repair/assessment.h"

#include <QTest>

using namespace saltlift;

namespace {

/// A healthy minion below a healthy master, for a row to spoil.
struct Case {
    Facts facts = made::minion("web", "3006.26");
    Facts master = made::master("master", "3006.27");
    QList<Facts> others;
    std::optional<AccessFault> fault;
    PingResult ping = PingResult::Answers;
    QString answersAs;
    bool lacksGrains = false;
    QString otherName;

    Unit &agent() { return facts.units.first(); }

    HostRecord record() const
    {
        Fleet fleet = made::askedFleetOf(QList<Facts>{master, facts} + others);
        const QString name = otherName.isEmpty() ? "web" : otherName;
        fleet.add({.name = name});
        fleet.recordScan(name, fault ? ScanResult{.error = AccessError{*fault, "it failed"}} : fleet.at("web").seen);
        fleet.recordPing(name, ping, answersAs.isEmpty() ? facts.installed() : Version(answersAs), lacksGrains);
        assess(fleet, name);
        return fleet.at(name);
    }
};

struct Row {
    const char *name;
    const char *found; ///< Every finding, as "id:severity".
    const char *says;  ///< In the first one's summary.
    void (*spoil)(Case &);
};

void stop(Case &host, Activity activity = Activity::Stopped)
{
    host.agent().activity = activity;
    host.ping = PingResult::NotAsked;
}

void unpack(Case &host)
{
    host.facts.packages.first().state = PackageState::NeedsReinstall;
}

GuardRecord guardIn(GuardState state, const Version &from, const QString &to = "3006.27")
{
    return {.job = "job", .state = state, .from = from, .to = Version(to)};
}

QList<Row> accessRows()
{
    using enum AccessFault;
    return {
        {"healthy", "", "", [](Case &) {}},
        {"no connection", "unreachable:error", "it failed", [](Case &host) { host.fault = Unreachable; }},
        {"no login", "auth-failed:error", "it failed", [](Case &host) { host.fault = AuthFailed; }},
        {"a new key", "host-key-unknown:error", "it failed", [](Case &host) { host.fault = HostKeyUnknown; }},
        {"another key", "host-key-changed:error", "it failed", [](Case &host) { host.fault = HostKeyChanged; }},
        {"no answer", "minion-silent:error", "it failed", [](Case &host) { host.fault = Silent; }},
        {"another user", "minion-not-root:error", "it failed", [](Case &host) { host.fault = NotRoot; }},
        {"no cmd", "cmd-disabled:error", "it failed", [](Case &host) { host.fault = CmdRefused; }},
        {"on Windows", "not-upgraded:note", "does not upgrade", [](Case &host) { host.facts.foreign = true; }},
        {"no sudo", "no-privilege:error", "it failed", [](Case &host) { host.fault = NoPrivilege; }},
    };
}

QList<Row> packageRows()
{
    return {
        {"killed while unpacking", "dpkg-interrupted:error", "unpacking salt-common", unpack},
        {"a journal is left", "dpkg-interrupted:error", "journal", [](Case &host) { host.facts.journalLeft = true; }},
        {"versions differ", "dpkg-interrupted:error", "different versions",
         [](Case &host) { host.facts.packages.last().version = Version("3006.27"); }},
        {"rpm has two versions", "rpm-interrupted:error", "two versions of salt-common",
         [](Case &host) {
             host.facts.manager = PackageManager::Dnf;
             host.facts.packages.first().state = PackageState::Duplicated;
         }},
        {"a working dpkg is not an interrupted one", "packages-busy:warning", "dpkg",
         [](Case &host) {
             unpack(host);
             stop(host);
             host.facts.lockHolder = "12 /usr/bin/dpkg --unpack";
         }},
        {"a hold", "held:warning", "on hold", [](Case &host) { host.facts.packages.last().held = true; }},
        {"an older candidate", "downgrade-pending:warning", "prefers 3006.11",
         [](Case &host) { host.facts.packages.first().candidate = Version("3006.11"); }},
        {"a source fails", "repo-broken:warning", "repository",
         [](Case &host) { host.facts.repositoryErrors << "404"; }},
        {"no list names Salt", "repo-broken:warning", "repository",
         [](Case &host) { host.facts.packages.first().offered.clear(); }},
        {"just enough space", "", "", [](Case &host) { host.facts.disks << Disk{"/var", 262'144}; }},
        {"too little space", "disk-low:warning", "255 MiB",
         [](Case &host) { host.facts.disks << Disk{"/var", 262'143}; }},
        {"too few inodes", "disk-low:warning", "9 inodes",
         [](Case &host) { host.facts.disks << Disk{"/var", 999'999, false, 9}; }},
        {"a reboot is due", "reboot-required:warning", "reboot", [](Case &host) { host.facts.rebootRequired = true; }},
        {"no Salt", "salt-missing:warning", "not installed",
         [](Case &host) {
             host.facts.packages.clear();
             host.facts.units.clear();
         }},
        {"Salt from pip", "not-packaged:warning", "not installed from a package",
         [](Case &host) {
             host.facts.packages.clear();
             host.facts.unpackagedSalt = "/usr/local/bin/salt-minion";
         }},
    };
}

QList<Row> unitRows()
{
    return {
        {"stopped", "agent-down:error", "is stopped", [](Case &host) { stop(host); }},
        {"the start limit", "agent-down:error", "start limit",
         [](Case &host) {
             stop(host, Activity::Failed);
             host.agent().result = "start-limit-hit";
         }},
        {"stopped, with no master to need it", "", "",
         [](Case &host) {
             stop(host);
             host.facts.masterless = true;
         }},
        {"restarting", "agent-crash-loop:error", "exits soon", [](Case &host) { stop(host, Activity::Restarting); }},
        {"failed at once", "agent-crash-loop:error", "Error parsing configuration: minion:3",
         [](Case &host) {
             stop(host, Activity::Failed);
             host.agent().result = "exit-code";
             host.agent().endedAt = host.agent().startedAt + 2;
             host.agent().defects.insert(Defect::Configuration, "minion:3");
         }},
        {"restarts long ago", "", "", [](Case &host) { host.agent().restarts = 5; }},
        {"older than its code", "agent-stale:warning", "before the last install",
         [](Case &host) { host.agent().startedAt = 999; }},
        {"its program is replaced", "agent-stale:warning", "before the last install",
         [](Case &host) { host.agent().program = Program::Replaced; }},
        {"a new unit file", "unit-changed:warning", "unit file", [](Case &host) { host.agent().changedOnDisk = true; }},
        {"a stray", "agent-duplicated:warning", "Another minion",
         [](Case &host) { host.agent().strays << "9 salt-minion"; }},
        {"masked is not down", "agent-masked:warning", "masked",
         [](Case &host) {
             stop(host);
             host.agent().enablement = Enablement::Masked;
         }},
        {"disabled", "agent-disabled:warning", "at boot",
         [](Case &host) { host.agent().enablement = Enablement::Disabled; }},
        {"unreadable files", "files-unreadable:warning", "cannot read",
         [](Case &host) { host.agent().unreadable << "/etc/salt/pki"; }},
        {"a stranger owns its keys", "wrong-owner:warning", "nobody owns",
         [](Case &host) { host.agent().owners.insert("/etc/salt/pki", "nobody"); }},
        {"salt owns its keys", "", "", [](Case &host) { host.agent().owners.insert("/etc/salt/pki", "salt"); }},
        {"another program", "foreign-program:warning", "/usr/local/salt",
         [](Case &host) { host.agent().defects.insert(Defect::ForeignProgram, "/usr/local/salt"); }},
        {"its user is gone", "restart-unsafe:warning", "does not exist",
         [](Case &host) { host.agent().defects.insert(Defect::NoUser, "salt"); }},
        {"systemd would kill dpkg", "unsafe-kill-mode:note", "would be killed",
         [](Case &host) { host.agent().killMode = "control-group"; }},
        {"systemd has killed dpkg", "unsafe-kill-mode:note", "killed dpkg",
         [](Case &host) { host.agent().killedInstall = "Killing dpkg"; }},
    };
}

QList<Row> fleetRows()
{
    return {
        {"silent", "agent-silent:error", "cause is not known", [](Case &host) { host.ping = PingResult::Silent; }},
        {"its master is not listed", "agent-not-asked:warning", "not in the inventory",
         [](Case &host) {
             host.facts.masterNames = {{"elsewhere.example"}};
             host.ping = PingResult::CouldNotAsk;
         }},
        {"answers as another version", "agent-stale:warning", "answers as 3006.11",
         [](Case &host) { host.answersAs = "3006.11"; }},
        {"no grains", "grains-missing:warning", "no os grains", [](Case &host) { host.lacksGrains = true; }},
        {"as new as its master", "", "", [](Case &host) { host.facts = made::minion("web", "3006.27"); }},
        {"newer than its master", "newer-than-master:warning", "3007.1",
         [](Case &host) { host.facts = made::minion("web", "3007.1"); }},
        {"a twin", "duplicate-id:error", "also that of twin",
         [](Case &host) {
             host.others << host.facts;
             host.others.last().hostName = "twin";
         }},
        {"a second name", "listed-twice:note", "same machine as web",
         [](Case &host) {
             host.facts.bootId = "boot";
             host.otherName = "alias";
         }},
        {"a setting is left", "setting-left-changed:warning", "minimum_auth_version",
         [](Case &host) { host.facts.changedSettings << "auth-version"; }},
        {"a setting is a run's own", "", "",
         [](Case &host) {
             host.facts.changedSettings << "auth-version";
             host.facts.leased = true;
         }},
        {"its guard went back", "reverted:warning", "went back to 3006.26",
         [](Case &host) { host.facts.guard = guardIn(GuardState::Reverted, host.facts.installed()); }},
        {"it has been upgraded since", "", "",
         [](Case &host) { host.facts.guard = guardIn(GuardState::Reverted, Version("3006.1")); }},
        {"its guard kept what it could not prove", "guard:note", "not proven",
         [](Case &host) { host.facts.guard = guardIn(GuardState::Unproven, Version("3006.1"), "3006.26"); }},
        {"its guard stood down", "", "",
         [](Case &host) { host.facts.guard = guardIn(GuardState::Proven, Version("3006.1"), "3006.26"); }},
        {"a state has taken it back", "downgraded:warning", "taken it back to 3006.26",
         [](Case &host) { host.facts.guard = guardIn(GuardState::Proven, host.facts.installed()); }},
        {"its unit needs a file", "restart-unsafe:warning", "needs /etc/default/proxy",
         [](Case &host) { host.agent().defects.insert(Defect::NoFile, "/etc/default/proxy"); }},
        {"a refresh has hung", "repo-broken:warning", "waits for http",
         [](Case &host) { host.facts.refreshWork = Work{"77", 900, "http"}; }},
        {"a refresh is at work", "", "", [](Case &host) { host.facts.refreshWork = Work{"77", 9, "http"}; }},
        {"a job has hung", "job-hung:warning", "waits for sleep",
         [](Case &host) { host.facts.jobWork << Work{"state.apply 1", 8000, "sleep"}; }},
        {"a job is at work", "", "", [](Case &host) { host.facts.jobWork << Work{"state.apply 1", 600, "make"}; }},
        {"pip has left a launcher", "shadowed-program:warning", "/usr/local/bin/salt",
         [](Case &host) { host.facts.shadowingPrograms << "/usr/local/bin/salt"; }},
        {"Salt was removed", "salt-removed:error", "removed salt-common 3006.26, salt-minion 3006.26",
         [](Case &host) {
             stop(host);
             host.facts.removed = std::exchange(host.facts.packages, {});
             host.facts.units.clear();
         }},
        {"the worst comes first", "agent-down:error held:warning unsafe-kill-mode:note", "is stopped",
         [](Case &host) {
             stop(host);
             host.agent().killMode = "control-group";
             host.facts.packages.first().held = true;
         }},
    };
}

QList<Row> allRows()
{
    return accessRows() + packageRows() + unitRows() + fleetRows();
}

} // namespace

class FindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFactGivesItsFindingAndNoOther_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Row &row : allRows())
            QTest::newRow(row.name) << index++;
    }

    void aFactGivesItsFindingAndNoOther()
    {
        QFETCH(int, index);
        const Row row = allRows().at(index);
        Case host;
        row.spoil(host);
        const Findings findings = host.record().findings;
        QStringList found;
        for (const Finding &finding : findings)
            found << idOf(finding.id) + ':' + idOf(finding.severity);
        QCOMPARE(found.join(' '), row.found);
        QVERIFY2(findings.value(0).summary.text().contains(row.says), qPrintable(findings.value(0).summary.text()));
    }

    void theManualListsTheFindingsThatAreTested()
    {
        QFile manual(SALTLIFT_SOURCE_DIR "/docs/findings.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        QStringList listed;
        for (const QString &line : QString::fromUtf8(manual.readAll()).split('\n').filter(QRegularExpression("^\\| `")))
            listed << line.section('|', 1, 1).remove('`').remove(' ').split(',');
        QStringList tested;
        for (const Row &row : allRows())
            tested << QString(row.found).remove(QRegularExpression(":\\w+")).split(' ', Qt::SkipEmptyParts);
        tested.removeDuplicates();
        tested.sort();
        listed.sort();
        QCOMPARE(listed, tested);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
