#pragma once

#include "models/enum_ids.h"
#include "models/version.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace saltlift {

enum class PackageManager { None, Apt, Dnf, Zypper };
template <>
inline constexpr std::array enumIds<PackageManager>{"none", "apt", "dnf", "zypper"};

/// Packages that are numbered alike, and so can share a target. SUSE's stay at 3006.0 while their release rises.
enum class Family { Deb, Rpm, Suse };
template <>
inline constexpr std::array enumIds<Family>{"deb", "rpm", "suse"};

enum class Role { Master, Syndic, Minion, Api };
template <>
inline constexpr std::array enumIds<Role>{"master", "syndic", "minion", "api"};

enum class PackageState { Installed, NeedsConfiguring, NeedsReinstall, Duplicated };
template <>
inline constexpr std::array enumIds<PackageState>{"installed", "needs-configuring", "needs-reinstall", "duplicated"};

struct Package {
    QString name;
    Version version;
    PackageState state = PackageState::Installed;
    QString status; ///< In the package manager's words, such as "iHR".
    bool held = false;
    qint64 installedAt = 0; ///< Seconds since 1970 by the host's clock, like every such number in the facts.
    Version candidate;
    QList<Version> offered; ///< By a repository, whatever the pins say.
    QList<Version> cached;  ///< As an archive on the host.
    bool operator==(const Package &) const = default;
};

enum class Activity { Active, Starting, Restarting, Stopped, Failed };
template <>
inline constexpr std::array enumIds<Activity>{"active", "starting", "restarting", "stopped", "failed"};

enum class Enablement { Enabled, Disabled, Masked };
template <>
inline constexpr std::array enumIds<Enablement>{"enabled", "disabled", "masked"};

/// Whether a daemon's program is still the file on disk. That is known only where Salt brings its own Python.
enum class Program { NotKnown, Installed, Replaced };
template <>
inline constexpr std::array enumIds<Program>{"not-known", "installed", "replaced"};

/// Something on the host that would keep a daemon from starting as it should.
enum class Defect { Configuration, Code, NoUser, NoProgram, ForeignProgram, Key };
template <>
inline constexpr std::array enumIds<Defect>{"configuration", "code", "no-user", "no-program", "foreign-program", "key"};

struct Unit {
    QString name;
    Role role = Role::Minion;
    Activity activity = Activity::Stopped;
    Enablement enablement = Enablement::Enabled;
    QString result; ///< systemd's, such as "start-limit-hit".
    QString killMode;
    bool hasKillModeDropIn = false; ///< Saltlift's own.
    bool changedOnDisk = false;
    qint64 pid = 0;
    int restarts = 0;
    qint64 startedAt = 0;
    qint64 endedAt = 0;
    qint64 lastGapMs = 0; ///< How long it was not active before this start.
    QString user;
    QStringList unreadable; ///< Its own files that `user` cannot read.
    QStringList strays;     ///< Agent processes outside its tree, as "pid command".
    QStringList journal;    ///< A brief probe leaves it out if the unit looks well.
    QString process;        ///< Names its main process without the wall clock.
    Program program = Program::NotKnown;
    bool exitedByItself = false; ///< It is down, and systemd was not told to stop it.
    qint64 lastLifetime = 0;     ///< Seconds that its last process lived, if that one ended by itself.

    QMap<Defect, QString> defects; ///< Each with its place, such as a file and a line.
    QStringList unitFiles;         ///< Its unit file and drop-ins, if it starts a foreign program.
    QMap<QString, QString> owners; ///< Of its keys and of Salt's Python, by path.
    QString scriptUser;            ///< The user that Salt's package scripts will take it to run as.
    QString scriptUserPlace;
    QString complaint;     ///< The last thing that this process has logged about signing in, if that was lately.
    QString killedInstall; ///< systemd's line about a dpkg that it killed along with the unit.
    bool stoppedByInstall = false;
    bool suspended = false;
    bool newerSettings = false; ///< Than its process.
    bool newerKeys = false;

    QString account() const { return user.isEmpty() ? QStringLiteral("root") : user; }
    /// Many masters have salt-api installed and do not use it.
    bool isUnusedApi() const { return role == Role::Api && activity == Activity::Stopped; }
    bool operator==(const Unit &) const = default;
};

/// A master as a minion's or syndic's configuration names it, with what the name resolves to on that host.
struct MasterName {
    QString name;
    QStringList addresses;
    Role of = Role::Minion;
    bool operator==(const MasterName &) const = default;
};

struct MasterFacts {
    QString key; ///< A digest of its public key.
    QString interface;
    QStringList accepted;
    QStringList pending;
    QStringList rejected;
    QStringList denied;
    std::optional<int> configuredAuthVersion; ///< minimum_auth_version, where the configuration sets it.
    int defaultAuthVersion = 0;               ///< What its installed code falls back on.
    QStringList runners;                      ///< Orchestrations and runners at work.
    QMap<QString, QString> keyEnds;           ///< The end of each accepted public key, by minion id.
    QMap<QString, QString> otherKeyEnds;      ///< The same for the other keys, by "folder/id".

    int minimumAuthVersion() const { return configuredAuthVersion.value_or(defaultAuthVersion); }
    bool operator==(const MasterFacts &) const = default;
};

/// A line of a file that pins or locks Salt's version.
struct PinLine {
    QString path;
    int number = 0;
    QString text;
    bool operator==(const PinLine &) const = default;
};

struct Disk {
    QString path;
    qint64 freeKiB = 0;
    bool ofSalt = false; ///< Salt's daemons write there, and not the package manager.
    std::optional<qint64> freeInodes;
    bool readOnly = false;
    bool operator==(const Disk &) const = default;
};

/// The account that Salt's package scripts set up.
struct Account {
    QString name;
    QString home;
    QMap<QString, QString> setup; ///< HOME and ONEDIR_HARDEN, where the files that those scripts read set them.
    QStringList processes;        ///< Its "pid name" outside Salt's units.
    bool operator==(const Account &) const = default;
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

    PackageManager manager = PackageManager::None;
    QList<Package> packages;     ///< Salt's.
    QList<Package> otherBroken;  ///< Any others that are not cleanly installed.
    bool journalLeft = false;    ///< dpkg's journal has entries.
    QString lockHolder;          ///< "pid command" of a package manager at work.
    QList<Version> history;      ///< Versions of Salt that were once fully installed, oldest first.
    qint64 listsRefreshedAt = 0; ///< 0 if never.
    QStringList repositoryErrors;
    QString offersStamp;       ///< Of all that decides the offers and repository errors; with apt, the packages too.
    qint64 offersListedAt = 0; ///< Earlier than `clock` if they were carried over from an earlier probe.
    QList<PinLine> pins;
    QString unpackagedSalt; ///< The path of a Salt that no package owns.

    QList<Unit> units;
    QString minionId;
    QList<MasterName> masterNames;
    QString trustedMasterKey;
    QString ownKeyEnd;           ///< The end of the minion's public key.
    QStringList distributionPki; ///< Key folders in use that only a distribution's build of Salt has as its default.
    std::optional<bool> reachesMaster; ///< Whether the minion holds a connection to a master, if that can be seen.
    std::optional<MasterFacts> master;
    QStringList runningJobs;
    QStringList automation; ///< Schedules, startup states and reactors.
    QStringList pipModules; ///< Added with salt-pip, as "name==version".
    /// What the next probe is given so that it need not ask Salt again, as "key<TAB>value".
    QMap<Role, QStringList> settings;
    bool masterless = false;
    QString localAnswer;     ///< What salt-call --local said to test.version, if it was asked.
    QString runningIdDigest; ///< Of the id that the minion runs under, while that is not known to be `minionId`.
    QString idAfterRestart;  ///< If that is another than it runs under.
    QStringList peers;       ///< The addresses at which the minion is signed in.
    QStringList closedPorts; ///< Its masters' "address:port", if it has no connection and none of them is open.
    std::optional<Account> account;

    QList<Disk> disks;
    bool rebootRequired = false;
    QStringList changedSettings; ///< Temporary settings of Saltlift's that are still in force.
    QStringList failedUndo;      ///< The commands that have failed to put some of those back.
    bool leased = false;

    const Unit *unit(Role role) const;
    bool has(Role role) const;
    QList<Role> roles() const;
    /// The package that carries Salt's code.
    const Package *core() const;
    Version installed() const;
    Family family() const;
    Version::Order order() const;
    /// The versions in which every installed Salt package can be had, oldest first.
    QList<Version> available() const;
    QStringList heldPackages() const;
    bool packagesAgree() const;
    /// Whether Salt's packages are caught between two versions, so that `installed()` is not what the host has.
    bool isHalfInstalled() const;
    bool databaseClean() const;
    bool isUp(Role role) const { return unit(role) && unit(role)->activity == Activity::Active; }
    /// Whether its packages are Salt's own with their bundled Python, or would be at that version.
    bool hasSaltsOwnPackages(const Version &version) const;
    bool runsOldCode(const Unit &unit) const;
    /// The release that a daemon is running, if it is up and that can be told.
    std::optional<Release> running(Role role) const;
    bool operator==(const Facts &) const = default;
};

} // namespace saltlift
