#pragma once

#include "models/base/enum_ids.h"
#include "models/base/field_marks.h"
#include "models/base/version.h"

#include <QList>

namespace saltlift {

enum class PackageManager { None, Apt, Dnf, Zypper };
template <>
inline constexpr std::array enumIds<PackageManager>{"none", "apt", "dnf", "zypper"};

/// Packages that are numbered alike, and so can share a wanted version. SUSE's stay at 3006.0, and only the package
/// release rises.
enum class Family { Deb, Rpm, Suse };
template <>
inline constexpr std::array enumIds<Family>{"deb", "rpm", "suse"};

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
    QList<Version> offered; ///< The versions in a repository, whatever the pins say.
    QList<Version> cached;  ///< The versions that are on the host as archives.
    QList<Version> visible; ///< With dnf and zypper: the offers that no stanza and no lock hides.
    bool operator==(const Package &) const = default;

    static void fields(const auto &field)
    {
        field("name", &Package::name);
        field("version", &Package::version);
        field("state", &Package::state);
        field("status", &Package::status);
        field("held", &Package::held);
        field("installed_at", &Package::installedAt);
        field("candidate", &Package::candidate);
        field("offered", &Package::offered);
        field("cached", &Package::cached);
        field("visible", &Package::visible);
    }
};

/// A line of a file that pins or locks Salt's version.
struct PinLine {
    QString path;
    int number = 0;
    QString text;
    bool operator==(const PinLine &) const = default;

    static void fields(const auto &field)
    {
        field("path", &PinLine::path);
        field("number", &PinLine::number);
        field("text", &PinLine::text);
    }
};

} // namespace saltlift
