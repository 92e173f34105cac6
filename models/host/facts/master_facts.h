#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace saltlift {

struct MasterFacts {
    QString key; ///< A digest of its public key.
    QString interface;
    QStringList accepted;
    QStringList pending;
    QStringList rejected;
    QStringList denied;
    std::optional<int> configuredAuthVersion; ///< minimum_auth_version, where the configuration sets it.
    int defaultAuthVersion = 0;               ///< The default of the installed Salt.
    QStringList runners;                      ///< Orchestrations and runners in progress.
    QMap<QString, QString> keyEnds;           ///< The end of each accepted public key, by minion id.
    QMap<QString, QString> otherKeyEnds;      ///< The same for the other keys, by "folder/id".

    bool hasNodeGroups = false;

    int minimumAuthVersion() const { return configuredAuthVersion.value_or(defaultAuthVersion); }
    bool operator==(const MasterFacts &) const = default;

    static void fields(const auto &field)
    {
        field("key", &MasterFacts::key);
        field("interface", &MasterFacts::interface);
        field("accepted", &MasterFacts::accepted);
        field("pending", &MasterFacts::pending);
        field("rejected", &MasterFacts::rejected);
        field("denied", &MasterFacts::denied);
        field("configured_auth_version", &MasterFacts::configuredAuthVersion);
        field("default_auth_version", &MasterFacts::defaultAuthVersion);
        field("runners", &MasterFacts::runners);
        field("has_node_groups", &MasterFacts::hasNodeGroups);
        field("key_ends", &MasterFacts::keyEnds);
        field("other_key_ends", &MasterFacts::otherKeyEnds);
    }
};

} // namespace saltlift
