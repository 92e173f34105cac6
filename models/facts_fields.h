#pragma once

#include "models/facts.h"
#include "models/json_codec.h"

// The keys of stored facts. Add freely; never rename.
namespace saltlift::json {

template <>
struct Fields<Package> {
    static void visit(const auto &field)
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
    }
};

template <>
struct Fields<Unit> {
    static void visit(const auto &field)
    {
        field("name", &Unit::name);
        field("role", &Unit::role);
        field("activity", &Unit::activity);
        field("enablement", &Unit::enablement);
        field("result", &Unit::result);
        field("kill_mode", &Unit::killMode);
        field("has_kill_mode_drop_in", &Unit::hasKillModeDropIn);
        field("changed_on_disk", &Unit::changedOnDisk);
        field("pid", &Unit::pid);
        field("restarts", &Unit::restarts);
        field("started_at", &Unit::startedAt);
        field("ended_at", &Unit::endedAt);
        field("last_gap_ms", &Unit::lastGapMs);
        field("user", &Unit::user);
        field("unreadable", &Unit::unreadable);
        field("strays", &Unit::strays);
        field("journal", &Unit::journal);
        field("process", &Unit::process);
        field("program", &Unit::program);
        field("exited_by_itself", &Unit::exitedByItself);
        field("last_lifetime", &Unit::lastLifetime);
        field("defects", &Unit::defects, Added());
        field("unit_files", &Unit::unitFiles);
        field("owners", &Unit::owners, Added());
        field("script_user", &Unit::scriptUser);
        field("script_user_place", &Unit::scriptUserPlace);
        field("complaint", &Unit::complaint);
        field("killed_install", &Unit::killedInstall);
        field("stopped_by_install", &Unit::stoppedByInstall, Added());
        field("suspended", &Unit::suspended, Added());
        field("newer_settings", &Unit::newerSettings, Added());
        field("newer_keys", &Unit::newerKeys, Added());
    }
};

template <>
struct Fields<MasterName> {
    static void visit(const auto &field)
    {
        field("name", &MasterName::name);
        field("addresses", &MasterName::addresses);
        field("of", &MasterName::of);
    }
};

template <>
struct Fields<MasterFacts> {
    static void visit(const auto &field)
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
        field("key_ends", &MasterFacts::keyEnds);
        field("other_key_ends", &MasterFacts::otherKeyEnds);
    }
};

template <>
struct Fields<PinLine> {
    static void visit(const auto &field)
    {
        field("path", &PinLine::path);
        field("number", &PinLine::number);
        field("text", &PinLine::text);
    }
};

template <>
struct Fields<Disk> {
    static void visit(const auto &field)
    {
        field("path", &Disk::path);
        field("free_kib", &Disk::freeKiB);
        field("of_salt", &Disk::ofSalt);
        field("free_inodes", &Disk::freeInodes);
        field("read_only", &Disk::readOnly);
    }
};

template <>
struct Fields<Account> {
    static void visit(const auto &field)
    {
        field("name", &Account::name);
        field("home", &Account::home);
        field("setup", &Account::setup);
        field("processes", &Account::processes);
    }
};

template <>
struct Fields<Facts> {
    static void visit(const auto &field)
    {
        field("clock", &Facts::clock);
        field("boot_id", &Facts::bootId);
        field("host_name", &Facts::hostName);
        field("addresses", &Facts::addresses);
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
        field("offers_stamp", &Facts::offersStamp);
        field("offers_listed_at", &Facts::offersListedAt);
        field("pins", &Facts::pins);
        field("unpackaged_salt", &Facts::unpackagedSalt);
        field("units", &Facts::units);
        field("minion_id", &Facts::minionId);
        field("master_names", &Facts::masterNames);
        field("trusted_master_key", &Facts::trustedMasterKey);
        field("reaches_master", &Facts::reachesMaster);
        field("master", &Facts::master);
        field("running_jobs", &Facts::runningJobs);
        field("automation", &Facts::automation);
        field("pip_modules", &Facts::pipModules);
        field("disks", &Facts::disks);
        field("reboot_required", &Facts::rebootRequired);
        field("changed_settings", &Facts::changedSettings);
        field("leased", &Facts::leased);
        field("machine_id", &Facts::machineId);
        field("own_key_end", &Facts::ownKeyEnd);
        field("distribution_pki", &Facts::distributionPki);
        field("failed_undo", &Facts::failedUndo);
        field("settings", &Facts::settings);
        field("masterless", &Facts::masterless);
        field("local_answer", &Facts::localAnswer);
        field("running_id_digest", &Facts::runningIdDigest);
        field("id_after_restart", &Facts::idAfterRestart);
        field("peers", &Facts::peers);
        field("closed_ports", &Facts::closedPorts);
        field("account", &Facts::account);
    }
};

} // namespace saltlift::json
