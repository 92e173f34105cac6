#pragma once

#include "models/base/enum_ids.h"

namespace saltlift {

// clang-format off
enum class ErrorId {
    None, BadAddress, BadHostKey, BadInventory, BadOption, BadPackages, BadPlan, BadProfile, BadReply, BadTarget,
    BadUsage, BadWebhook, Keychain, KnownHostsUnwritable, LeaseFailed, Leased, MasterUnreachable, NoFix, NoInhibitor,
    NoKeychain, NoMatch, NoNotifications, NoSuchRun, NoSuchTicket, NotAMaster, NotConfirmed, NotNow, NotRehearsed,
    NothingToDo, PdfFailed, RunBroken, RunDriven, RunExists, StoreBusy, StoreDamaged, StoreFailed, StoreFull,
    StoreNewer, Unreachable, WindowEnded, WriteFailed
};
template <>
inline constexpr std::array enumIds<ErrorId>{
    "", "bad-address", "bad-host-key", "bad-inventory", "bad-option", "bad-packages", "bad-plan", "bad-profile",
    "bad-reply", "bad-target", "bad-usage", "bad-webhook", "keychain", "known-hosts-unwritable", "lease-failed",
    "leased", "master-unreachable", "no-fix", "no-inhibitor", "no-keychain", "no-match", "no-notifications",
    "no-such-run", "no-such-ticket", "not-a-master", "not-confirmed", "not-now", "not-rehearsed", "nothing-to-do",
    "pdf-failed", "run-broken", "run-driven", "run-exists", "store-busy", "store-damaged", "store-failed",
    "store-full", "store-newer", "unreachable", "window-ended", "write-failed"};
// clang-format on

} // namespace saltlift
