#include "models/change/host_outcome.h"

#include <ranges>

namespace saltlift {

namespace {

// Downloads and rehearsals prepare an upgrade, and change nothing that the host uses.
bool isPreparation(const HostInRun &host)
{
    return !host.run->plan().traits().changesHosts;
}

// A run that skips a host proves nothing about it, so that run neither clears a failure nor cancels an upgrade.
bool supersedes(const HostInRun &later, const HostInRun &earlier)
{
    // A repair that finds nothing wrong with a host does not say whether the host may be upgraded.
    if (later.run->plan().kind == RunKind::Repair && earlier.run->plan().kind != RunKind::Repair &&
        later.outcome() == Outcome::Current && !later.isTouched())
        return false;
    if (isPreparation(later) != isPreparation(earlier))
        return isPreparation(earlier);
    if (later.isLeftOut())
        return false;
    if (later.isTouched() || later.outcome() == Outcome::Downloaded)
        return true;
    // A repair that found nothing wrong has not looked at what an upgrade's failure was about.
    const bool failed = !earlier.outcome() || isFailure(*earlier.outcome());
    if (later.outcome() == Outcome::Current && later.result()->isProven() && failed &&
        later.run->plan().kind == earlier.run->plan().kind)
        return true;
    if (!earlier.isTouched())
        return true;
    if (!earlier.progress().succeeded() || later.outcome() == Outcome::Current)
        return false;
    const Version &wanted = later.planned().to;
    return earlier.outcome() != Outcome::Upgraded || (!wanted.isEmpty() && wanted != earlier.installed());
}

} // namespace

bool HostInRun::isTouched() const
{
    if (isPreparation(*this))
        return false;
    if (!result())
        return progress().started.isValid();
    return outcome() != Outcome::Skipped &&
           (outcome() != Outcome::Current || (progress().started.isValid() && !planned().onlyProves()));
}

Version HostInRun::installed() const
{
    if (result() && !result()->installed.isEmpty())
        return result()->installed;
    return isTouched() ? Version() : planned().from;
}

Version HostOutcome::before() const
{
    // The list is in the order of turns, so for a host that has rejoined, the earliest run can be last.
    const auto order = [](const HostInRun &host) {
        return std::pair(host.planned().from.isEmpty(), host.run->started());
    };
    return std::ranges::min(runs, {}, order).planned().from;
}

Version HostOutcome::after() const
{
    for (const HostInRun &host : runs | std::views::reverse) {
        if (host.isTouched() || !host.installed().isEmpty())
            return host.installed();
    }
    return {};
}

bool HostOutcome::isBackedOut() const
{
    return decisive.run->plan().kind == RunKind::Rollback && decisive.progress().succeeded();
}

std::optional<HostInRun> HostOutcome::missedUpgrade() const
{
    if (decisive.outcome() != Outcome::Repaired && decisive.outcome() != Outcome::Current)
        return std::nullopt;
    for (const HostInRun &host : runs | std::views::reverse) {
        if (host.outcome() == Outcome::RolledBack)
            break;
        if (host.run->plan().kind != RunKind::Upgrade || host.isLeftOut())
            continue;
        // Only an upgrade compares states and health with those from before, so a repair cannot clear such a failure.
        const auto isLoss = [](const Proof &proof) {
            return proof.kind >= ProofKind::States && proof.state == ProofState::Failed;
        };
        const bool isRepaired = std::ranges::none_of(host.result().value_or(HostResult()).proofs, isLoss) &&
                                host.planned().to == after() &&
                                (!host.progress().baseline || host.progress().failedLater.isValid());
        return host.progress().succeeded() || isRepaired ? std::nullopt : std::optional(host);
    }
    return std::nullopt;
}

HostInRun decisiveOf(QList<HostInRun> &parts)
{
    const auto hasRejoined = [](const HostInRun &host) { return host.progress().rejoined.isValid(); };
    if (std::ranges::any_of(parts, hasRejoined)) {
        std::ranges::stable_sort(parts, std::less(), [&](const HostInRun &host) {
            return hasRejoined(host) ? host.progress().rejoined : host.run->started();
        });
    }
    HostInRun decisive = parts.first();
    for (const HostInRun &host : std::as_const(parts)) {
        if (supersedes(host, decisive))
            decisive = host;
    }
    return decisive;
}

QList<HostOutcome> hostOutcomes(const QList<RunState> &runs)
{
    QList<HostOutcome> result;
    QHash<std::pair<QString, QString>, qsizetype> indexes;
    for (const RunState &run : runs) {
        for (int index = 0; index < run.hosts().size(); ++index) {
            const HostInRun host{&run, index};
            const std::pair key{host.planned().host.name, host.planned().host.address};
            if (!indexes.contains(key)) {
                indexes.insert(key, result.size());
                result.emplaceBack();
            }
            result[indexes.value(key)].runs << host;
        }
    }
    for (HostOutcome &hostOutcome : result)
        hostOutcome.decisive = decisiveOf(hostOutcome.runs);
    return result;
}

} // namespace saltlift
