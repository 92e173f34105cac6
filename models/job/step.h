#pragma once

#include "models/base/duration.h"
#include "models/base/one_of.h"
#include "models/host/facts/facts.h"
#include "models/job/local_file.h"
#include "models/job/pin_edit.h"
#include "models/options/package_source.h"

namespace saltlift {

/// What a job can do. Each step is the function step_ID of the host scripts, with dashes as underscores.
namespace steps {

template <FixedText stepId>
struct Plain {
    static constexpr auto id = stepId.text();

    bool operator==(const Plain &) const = default;
    static void fields(const auto &) {}
};

template <FixedText stepId>
struct Timed {
    static constexpr auto id = stepId.text();
    Seconds limit{0};

    bool operator==(const Timed &) const = default;
    static void fields(const auto &field) { field("limit", &Timed::limit); }
};

template <FixedText stepId>
struct Named {
    static constexpr auto id = stepId.text();
    QString name;

    bool operator==(const Named &) const = default;
    static void fields(const auto &field) { field("name", &Named::name); }
};

template <FixedText stepId>
struct Listed {
    static constexpr auto id = stepId.text();
    QStringList items;

    bool operator==(const Listed &) const = default;
    static void fields(const auto &field) { field("items", &Listed::items); }
};

template <FixedText stepId>
struct OnPin {
    static constexpr auto id = stepId.text();
    PinEdit edit;

    bool operator==(const OnPin &) const = default;
    static void fields(const auto &field) { field("edit", &OnPin::edit); }
};

using Backup = Plain<"backup">;
using SuspendStates = Plain<"suspend-states">;
using GuardUnits = Plain<"guard-units">;
using SettleUnits = Plain<"settle-units">;
using HoldRestarts = Plain<"hold-restarts">;
using ReloadUnits = Plain<"reload-units">;
using KeepModes = Plain<"keep-modes">;
using RefreshGrains = Plain<"refresh-grains">;
using InstallExtensions = Plain<"install-extensions">;
using ReplayJournal = Plain<"replay-journal">;
using ConfigurePending = Plain<"configure-pending">;
using RebootIfNeeded = Plain<"reboot-if-needed">;

using AwaitSaltJobs = Timed<"await-salt-jobs">;
using AwaitLock = Timed<"await-lock">;
using LowerAuthVersion = Timed<"lower-auth-version">;

using EditPin = OnPin<"edit-pin">;
using TryPin = OnPin<"try-pin">;

// `name` is a unit.
using Restart = Named<"restart">;
using EnsureRunning = Named<"ensure-running">;
using EndStrays = Named<"end-strays">;
using Unmask = Named<"unmask">;
using Enable = Named<"enable">;
using AddKillMode = Named<"add-kill-mode">;
using RemoveKillMode = Named<"remove-kill-mode">;

// `name` is a user.
using StopDaemonsOf = Named<"stop-daemons-of">;

// `items` are packages, each as name=version.
using Download = Listed<"download">;
using Unpack = Listed<"unpack">;
using KeepTarget = Listed<"keep-target">;
using KeepOldPackages = Listed<"keep-way-back">;
using TryInstall = Listed<"try-install">;
using Install = Listed<"install">;
using Reinstall = Listed<"reinstall">;
using DropDuplicates = Listed<"drop-duplicates">;

// `items` are names of packages.
using LiftHolds = Listed<"lift-holds">;
using Unhold = Listed<"unhold">;
using InstallExtras = Listed<"install-extras">;

// `items` are names of temporary settings.
using RestoreSettings = Listed<"restore-settings">;

// `items` are the users of the daemons, each as role=user.
using GuardOwners = Listed<"guard-owners">;

// `items` are causes, each as StateCause::subject().
using AcceptBreaks = Listed<"accept-breaks">;

struct Hook {
    static constexpr auto id = "hook";
    QString moment; ///< "before" or "after" the install.
    Seconds limit{0};
    QString command;

    bool operator==(const Hook &) const = default;
    static void fields(const auto &field)
    {
        field("moment", &Hook::moment);
        field("limit", &Hook::limit);
        field("command", &Hook::command);
    }
};

struct RestoreOwner {
    static constexpr auto id = "restore-owner";
    QString user;
    Role role = Role::Minion;
    QStringList trees; ///< Besides the daemon's own folders.

    bool operator==(const RestoreOwner &) const = default;
    static void fields(const auto &field)
    {
        field("user", &RestoreOwner::user);
        field("role", &RestoreOwner::role);
        field("trees", &RestoreOwner::trees);
    }
};

struct CarryMine {
    static constexpr auto id = "carry-mine";
    bool up = true; ///< To the newer layout of the cache.

    bool operator==(const CarryMine &) const = default;
    static void fields(const auto &field) { field("up", &CarryMine::up); }
};

struct RecordStates {
    static constexpr auto id = "record-states";
    Version target;

    bool operator==(const RecordStates &) const = default;
    static void fields(const auto &field) { field("target", &RecordStates::target); }
};

struct TakeWheels {
    static constexpr auto id = "take-wheels";
    LocalFiles files;

    bool operator==(const TakeWheels &) const = default;
    static void fields(const auto &field) { field("files", &TakeWheels::files); }
};

struct TakeFix {
    static constexpr auto id = "take-fix";
    QString folder; ///< On this machine.
    LocalFiles files;

    bool operator==(const TakeFix &) const = default;
    static void fields(const auto &field)
    {
        field("folder", &TakeFix::folder);
        field("files", &TakeFix::files);
    }
};

struct TakePackages {
    static constexpr auto id = "take-packages";
    qint64 fileKiB = 0; ///< Of the target's packages.
    qint64 installedKiB = 0;
    LocalFiles files;

    bool operator==(const TakePackages &) const = default;
    static void fields(const auto &field)
    {
        field("file_kib", &TakePackages::fileKiB);
        field("installed_kib", &TakePackages::installedKiB);
        field("files", &TakePackages::files);
    }
};

struct FetchModules {
    static constexpr auto id = "fetch-modules";
    bool fromIndex = true; ///< Otherwise from the wheels that were taken.
    QStringList requirements;

    bool operator==(const FetchModules &) const = default;
    static void fields(const auto &field)
    {
        field("from_index", &FetchModules::fromIndex);
        field("requirements", &FetchModules::requirements);
    }
};

struct Rehearse {
    static constexpr auto id = "rehearse";
    bool deep = false;
    bool stopsJob = false; ///< If anything would break.
    QList<Role> roles;

    bool operator==(const Rehearse &) const = default;
    static void fields(const auto &field)
    {
        field("deep", &Rehearse::deep);
        field("stops_job", &Rehearse::stopsJob);
        field("roles", &Rehearse::roles);
    }
};

struct ArmGuard {
    static constexpr auto id = "arm-guard";
    Version from;
    Version to;
    bool mayRollBack = false;
    Seconds timeToWatch{0};
    Seconds timeToSignIn{0};
    Seconds timeToStayUp{0};
    QStringList packages;

    bool operator==(const ArmGuard &) const = default;
    static void fields(const auto &field)
    {
        field("from", &ArmGuard::from);
        field("to", &ArmGuard::to);
        field("may_roll_back", &ArmGuard::mayRollBack);
        field("time_to_watch", &ArmGuard::timeToWatch);
        field("time_to_sign_in", &ArmGuard::timeToSignIn);
        field("time_to_stay_up", &ArmGuard::timeToStayUp);
        field("packages", &ArmGuard::packages);
    }
};

struct MoveSource {
    static constexpr auto id = "move-source";
    PackageSource source;
    int majorVersion = 0;
    QList<PinLine> retired;

    bool operator==(const MoveSource &) const = default;
    static void fields(const auto &field)
    {
        field("source", &MoveSource::source);
        field("major_version", &MoveSource::majorVersion);
        field("retired", &MoveSource::retired);
    }
};

} // namespace steps

using Step =
    OneOf<steps::Backup, steps::SuspendStates, steps::GuardUnits, steps::SettleUnits, steps::HoldRestarts,
          steps::ReloadUnits, steps::KeepModes, steps::RefreshGrains, steps::InstallExtensions, steps::ReplayJournal,
          steps::ConfigurePending, steps::RebootIfNeeded, steps::AwaitSaltJobs, steps::AwaitLock,
          steps::LowerAuthVersion, steps::EditPin, steps::TryPin, steps::Restart, steps::EnsureRunning,
          steps::EndStrays, steps::Unmask, steps::Enable, steps::AddKillMode, steps::RemoveKillMode,
          steps::StopDaemonsOf, steps::Download, steps::Unpack, steps::KeepTarget, steps::KeepOldPackages,
          steps::TryInstall, steps::Install, steps::Reinstall, steps::DropDuplicates, steps::LiftHolds, steps::Unhold,
          steps::InstallExtras, steps::RestoreSettings, steps::GuardOwners, steps::AcceptBreaks, steps::Hook,
          steps::RestoreOwner, steps::CarryMine, steps::RecordStates, steps::TakeWheels, steps::TakeFix,
          steps::TakePackages, steps::FetchModules, steps::Rehearse, steps::ArmGuard, steps::MoveSource>;
using Steps = QList<Step>;

/// The first step of that type, or null.
template <typename T>
const T *findStep(const Steps &all)
{
    const auto found = std::ranges::find_if(all, &Step::is<T>);
    return found == all.end() ? nullptr : found->template as<T>();
}

/// One line that tells an operator exactly what the step does.
Message describe(const Step &step, PackageManager manager);
QStringList describe(const Steps &steps, PackageManager manager);

} // namespace saltlift
