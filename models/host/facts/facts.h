#pragma once

#include "models/host/facts/guard_record.h"
#include "models/host/facts/master_facts.h"
#include "models/host/facts/package.h"
#include "models/host/facts/unit.h"
#include "models/host/facts/work.h"

#include <QDateTime>

namespace saltlift {

/// A master as a minion's or syndic's configuration names it, with what the name resolves to on that host.
struct MasterName {
    QString name;
    QStringList addresses;
    Role of = Role::Minion;
    bool operator==(const MasterName &) const = default;

    static void fields(const auto &field)
    {
        field("name", &MasterName::name);
        field("addresses", &MasterName::addresses);
        field("of", &MasterName::of);
    }
};

struct Disk {
    QString path;
    qint64 freeKiB = 0;
    bool ofSalt = false; ///< Salt's daemons write there, and not the package manager.
    std::optional<qint64> freeInodes;
    bool readOnly = false;
    bool operator==(const Disk &) const = default;

    static void fields(const auto &field)
    {
        field("path", &Disk::path);
        field("free_kib", &Disk::freeKiB);
        field("of_salt", &Disk::ofSalt);
        field("free_inodes", &Disk::freeInodes);
        field("read_only", &Disk::readOnly);
    }
};

/// The account that Salt's package scripts set up.
struct Account {
    QString name;
    QString home;
    QMap<QString, QString> setup; ///< HOME and ONEDIR_HARDEN, where the files that those scripts read set them.
    QStringList processes;        ///< Its processes outside Salt's units, each as "pid name".
    bool operator==(const Account &) const = default;

    static void fields(const auto &field)
    {
        field("name", &Account::name);
        field("home", &Account::home);
        field("setup", &Account::setup);
        field("processes", &Account::processes);
    }
};

/// What the probe reported of one host. It holds no judgement.
struct Facts {
    qint64 clock = 0;
    QString bootId;
    QString machineId;
    QString hostName;
    QStringList addresses;
    QString osId;
    QString osName;
    QString osRelease;
    QString architecture;
    bool foreign = false; ///< Not Linux, or a proxy. It has had no probe, and these facts are what its minion says.

    PackageManager manager = PackageManager::None;
    QList<Package> packages;     ///< The packages of Salt.
    QList<Package> otherBroken;  ///< Any others that are not cleanly installed.
    bool journalLeft = false;    ///< dpkg's journal has entries.
    QString lockHolder;          ///< "pid command" of a package manager in progress.
    QList<Version> history;      ///< Versions of Salt that were once fully installed, oldest first.
    qint64 listsRefreshedAt = 0; ///< 0 if never.
    QStringList repositoryErrors;
    QList<PinLine> retiredSources; ///< The lines that make up a source at one of Salt's former addresses.
    /// Changes when anything changes that decides the offers or repository errors. With apt, it covers the packages
    /// too.
    QString offersStamp;
    qint64 offersListedAt = 0; ///< Earlier than `clock` if they were carried over from an earlier probe.
    QList<PinLine> pins;
    QString unpackagedSalt; ///< The path of a Salt that no package owns.

    QList<Unit> units;
    QString minionId;
    QList<MasterName> masterNames;
    QString trustedMasterKey;
    QString ownKeyEnd;           ///< The end of the minion's public key.
    QStringList distributionPki; ///< Key folders in use that are the default only in a distribution's build of Salt.
    std::optional<bool> reachesMaster; ///< Whether the minion holds a connection to a master, if that can be seen.
    std::optional<MasterFacts> master;
    QStringList runningJobs;
    QStringList automation; ///< Schedules, startup states and reactors.
    QStringList pipModules; ///< Added with salt-pip, as "name==version".
    /// Settings as "key<TAB>value". The next probe is given them, so that it need not ask Salt again.
    QMap<Role, QStringList> settings;
    bool masterless = false;
    QString localAnswer;     ///< What salt-call --local said to test.version, if it was asked.
    QString runningIdDigest; ///< A digest of the running minion's id, while that id is not known to be `minionId`.
    QString idAfterRestart;  ///< Set only if it differs from the running minion's id.
    QStringList peers;       ///< The addresses at which the minion is signed in.
    QStringList closedPorts; ///< Its masters' "address:port", if it has no connection and none of them is open.
    std::optional<Account> account;

    QList<Disk> disks;
    bool rebootRequired = false;
    QStringList changedSettings; ///< Temporary settings of Saltlift's that are still in force.
    QStringList failedUndo;      ///< The commands that have failed to put some of those back.
    bool leased = false;
    std::optional<GuardRecord> guard; ///< The guard of the last job that changed anything.
    QStringList spareArchives;        ///< In a cache of dnf or zypper, as "name=version".
    QList<Package> removed;           ///< Salt's removed packages, if no daemon's package is installed now.
    QString removedAt;                ///< As the package manager's log has it.
    QStringList refreshErrors;        ///< Of the last refresh, until one succeeds.
    QStringList shadowingPrograms;    ///< Programs that come before Salt's own on the path.
    QStringList proxyIds;
    QList<Work> jobWork; ///< Details of `runningJobs`.
    std::optional<Work> lockWork;
    std::optional<Work> refreshWork; ///< A running refresh of the package lists. Its name is its process id.
    bool waitsForNames = false;      ///< The minion does nothing else while one of its masters' names does not resolve.
    qint64 startDelay = 0;           ///< The most seconds that the minion sleeps after its start, before it signs in.
    qint64 jobLimit = 0;             ///< With so many jobs running, the minion queues any other; 0 for no limit.
    QString unsupportedManager;      ///< A program that is called dnf or yum, but is neither.

    const Unit *unit(Role role) const;
    bool has(Role role) const;
    QList<Role> roles() const;
    /// The package that carries Salt's code.
    const Package *core() const;
    Version installed() const;
    Family family() const;
    Version::Order order() const;
    /// The versions in which every installed Salt package is available, oldest first.
    QList<Version> available() const;
    QStringList heldPackages() const;
    bool packagesAgree() const;
    /// Whether an install of Salt's packages is unfinished, so that `installed()` cannot be relied on.
    bool isHalfInstalled() const;
    bool databaseClean() const;
    bool isUp(Role role) const { return unit(role) && unit(role)->activity == Activity::Active; }
    /// Whether the unit is stopped and the host can do without it. A host with no master runs its states by salt-call.
    bool isUnusedDaemon(const Unit &unit) const;
    /// Whether the minion may still be waiting out its random_startup_delay.
    bool isInStartDelay() const;
    bool isAtJobLimit() const { return jobLimit > 0 && runningJobs.size() >= jobLimit; }
    /// Whether its packages are Salt's own with their bundled Python, or would be at that version.
    bool hasSaltsOwnPackages(const Version &version) const;
    bool runsOldCode(const Unit &unit) const;
    /// The release that a daemon is running, if it is up and that can be told.
    std::optional<Release> running(Role role) const;
    bool operator==(const Facts &) const = default;

    static void fields(const auto &field)
    {
        field("clock", &Facts::clock, Probed{"clock"});
        field("boot_id", &Facts::bootId);
        field("host_name", &Facts::hostName);
        field("addresses", &Facts::addresses, Probed{"address"});
        field("os_id", &Facts::osId);
        field("os_name", &Facts::osName);
        field("os_release", &Facts::osRelease);
        field("architecture", &Facts::architecture);
        field("manager", &Facts::manager);
        field("packages", &Facts::packages);
        field("other_broken", &Facts::otherBroken);
        field("journal_left", &Facts::journalLeft);
        field("lock_holder", &Facts::lockHolder);
        field("history", &Facts::history);
        field("lists_refreshed_at", &Facts::listsRefreshedAt);
        field("repository_errors", &Facts::repositoryErrors);
        field("offers_stamp", &Facts::offersStamp, Probed{"offers-stamp"});
        field("offers_listed_at", &Facts::offersListedAt);
        field("pins", &Facts::pins);
        field("unpackaged_salt", &Facts::unpackagedSalt);
        field("units", &Facts::units);
        field("minion_id", &Facts::minionId);
        field("master_names", &Facts::masterNames);
        field("trusted_master_key", &Facts::trustedMasterKey, Probed{"trusted-key"});
        field("reaches_master", &Facts::reachesMaster);
        field("master", &Facts::master);
        field("running_jobs", &Facts::runningJobs);
        field("automation", &Facts::automation);
        field("pip_modules", &Facts::pipModules);
        field("disks", &Facts::disks);
        field("reboot_required", &Facts::rebootRequired, Probed{"reboot-required"});
        field("changed_settings", &Facts::changedSettings, Probed{"changed-setting"});
        field("leased", &Facts::leased, Probed{"leased"});
        field("machine_id", &Facts::machineId);
        field("own_key_end", &Facts::ownKeyEnd, Probed{"own-key"});
        field("distribution_pki", &Facts::distributionPki, Probed{"distribution-pki"});
        field("failed_undo", &Facts::failedUndo, Probed{"failed-undo"});
        field("settings", &Facts::settings);
        field("masterless", &Facts::masterless);
        field("local_answer", &Facts::localAnswer);
        field("running_id_digest", &Facts::runningIdDigest);
        field("id_after_restart", &Facts::idAfterRestart);
        field("peers", &Facts::peers);
        field("closed_ports", &Facts::closedPorts);
        field("account", &Facts::account);
        field("guard", &Facts::guard);
        field("spare_archives", &Facts::spareArchives, Probed{"spare"});
        field("foreign", &Facts::foreign);
        field("retired_sources", &Facts::retiredSources);
        field("removed", &Facts::removed);
        field("removed_at", &Facts::removedAt);
        field("refresh_errors", &Facts::refreshErrors, Probed{"refresh-error"});
        field("shadowing_programs", &Facts::shadowingPrograms, Probed{"shadowing-program"});
        field("proxy_ids", &Facts::proxyIds, Probed{"proxy-id"});
        field("job_work", &Facts::jobWork);
        field("lock_work", &Facts::lockWork);
        field("refresh_work", &Facts::refreshWork);
        field("waits_for_names", &Facts::waitsForNames);
        field("start_delay", &Facts::startDelay);
        field("job_limit", &Facts::jobLimit);
        field("unsupported_manager", &Facts::unsupportedManager, Probed{"unsupported-manager"});
    }
};

} // namespace saltlift
