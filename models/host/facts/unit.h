#pragma once

#include "models/base/enum_ids.h"
#include "models/base/field_marks.h"

#include <QMap>
#include <QStringList>

namespace saltlift {

enum class Role { Master, Syndic, Minion, Api, Proxy };
template <>
inline constexpr std::array enumIds<Role>{"master", "syndic", "minion", "api", "proxy"};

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
enum class Defect { Configuration, Code, NoUser, NoProgram, ForeignProgram, Key, NoFile, Distrust };
template <>
inline constexpr std::array enumIds<Defect>{"configuration",   "code", "no-user", "no-program",
                                            "foreign-program", "key",  "no-file", "distrust"};

struct Unit {
    QString name;
    Role role = Role::Minion;
    Activity activity = Activity::Stopped;
    Enablement enablement = Enablement::Enabled;
    QString result; ///< systemd's, such as "start-limit-hit".
    QString killMode;
    bool hasKillModeDropIn = false; ///< Whether it has Saltlift's own drop-in.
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
    QString process;        ///< Identifies its main process, without relying on the wall clock.
    Program program = Program::NotKnown;
    bool exitedByItself = false; ///< It is down, and systemd was not told to stop it.
    qint64 lastLifetime = 0;     ///< Seconds that its last process lived, if that one ended by itself.

    QMap<Defect, QString> defects; ///< Each with its place, such as a file and a line.
    QStringList unitFiles;         ///< Its unit file and drop-ins, if it starts a foreign program.
    QMap<QString, QString> owners; ///< The owners of its keys and of Salt's Python, by path.
    QString scriptUser;            ///< The user that Salt's package scripts will assume it runs as.
    QString scriptUserPlace;
    QString complaint;     ///< The last recent log line of this process about signing in.
    QString killedInstall; ///< systemd's line about a dpkg that it killed along with the unit.
    QStringList children;  ///< Programs that its jobs have started and left running.
    bool stoppedByInstall = false;
    bool suspended = false;
    bool newerSettings = false; ///< Its settings are newer than its process.
    bool newerKeys = false;

    QString account() const { return user.isEmpty() ? QStringLiteral("root") : user; }
    /// Whether the host needs it to take part in Salt.
    bool isAgent() const { return role != Role::Api && role != Role::Proxy; }
    /// Many masters have salt-api installed and do not use it.
    bool isUnusedApi() const { return role == Role::Api && activity == Activity::Stopped; }
    bool operator==(const Unit &) const = default;

    static void fields(const auto &field)
    {
        field("name", &Unit::name);
        field("role", &Unit::role);
        field("activity", &Unit::activity);
        field("enablement", &Unit::enablement);
        field("result", &Unit::result);
        field("kill_mode", &Unit::killMode);
        field("has_kill_mode_drop_in", &Unit::hasKillModeDropIn, Probed{"kill-mode-drop-in"});
        field("changed_on_disk", &Unit::changedOnDisk);
        field("pid", &Unit::pid);
        field("restarts", &Unit::restarts);
        field("started_at", &Unit::startedAt);
        field("ended_at", &Unit::endedAt);
        field("last_gap_ms", &Unit::lastGapMs);
        field("user", &Unit::user, Probed{"user"});
        field("unreadable", &Unit::unreadable, Probed{"unreadable"});
        field("strays", &Unit::strays);
        field("journal", &Unit::journal, Probed{"journal"});
        field("process", &Unit::process);
        field("program", &Unit::program);
        field("exited_by_itself", &Unit::exitedByItself);
        field("last_lifetime", &Unit::lastLifetime);
        field("defects", &Unit::defects);
        field("unit_files", &Unit::unitFiles);
        field("owners", &Unit::owners);
        field("script_user", &Unit::scriptUser);
        field("script_user_place", &Unit::scriptUserPlace);
        field("complaint", &Unit::complaint, Probed{"complaint"});
        field("killed_install", &Unit::killedInstall, Probed{"killed-install"});
        field("stopped_by_install", &Unit::stoppedByInstall, Probed{"stopped-by-install"});
        field("suspended", &Unit::suspended, Probed{"suspended"});
        field("newer_settings", &Unit::newerSettings, Probed{"newer-settings"});
        field("children", &Unit::children, Probed{"child"});
        field("newer_keys", &Unit::newerKeys, Probed{"newer-keys"});
    }
};

} // namespace saltlift
