#include "app/report/content/run_hosts.h"

#include "models/base/tr.h"
#include "models/run/labels.h"
#include "models/views/details/evidence.h"

#include <QLocale>

namespace saltlift {

namespace {

QStringList leftoversOf(const HostOutcome &hostOutcome)
{
    QStringList files;
    for (const HostInRun &host : hostOutcome.runs) {
        if (host.result())
            files << host.result()->leftovers;
    }
    files.removeDuplicates();
    return files;
}

QStringList proofNotes(const HostResult &result)
{
    QStringList notes;
    for (const Proof &proof : result.proofs) {
        if (proof.state == ProofState::Passed)
            continue;
        const QString form =
            proof.state == ProofState::Failed ? Tr::tr("Proof failed: %1.") : Tr::tr("Proof missing: %1.");
        notes << joined({form.arg(label(proof.kind)), proof.detail.firstLine().text()});
    }
    return notes;
}

// The text above the table already says that services and ports were compared, so no row repeats it.
bool isPlainComparison(const Proof &proof)
{
    return proof.kind == ProofKind::Health && proof.detail.text().count(':') == 1;
}

QString proofCount(const HostInRun &host)
{
    if (!host.result() || host.result()->proofs.isEmpty())
        return QStringLiteral("–");
    const QList<Proof> &proofs = host.result()->proofs;
    return Tr::tr("%1 of %2").arg(std::ranges::count(proofs, ProofState::Passed, &Proof::state)).arg(proofs.size());
}

QString agentGap(const HostOutcome &hostOutcome)
{
    std::optional<std::chrono::milliseconds> total;
    for (const HostInRun &host : hostOutcome.runs) {
        if (host.result() && host.result()->agentGapMs)
            total = total.value_or(Seconds(0)) + std::chrono::milliseconds(*host.result()->agentGapMs);
    }
    if (!total)
        return QStringLiteral("–");
    if (*total >= std::chrono::minutes(1))
        return label(std::chrono::round<Seconds>(*total));
    return Tr::tr("%1 s").arg(QLocale().toString(std::chrono::duration<double>(*total).count(), 'f', 1));
}

// A later run that skipped a failed host knows only the unpacked version, so the failure's own result is preferred.
QString versionAfter(const HostOutcome &hostOutcome)
{
    const auto &result = hostOutcome.decisive.result();
    const bool differs = result && (result->agentDown || !result->running.isEmpty());
    return differs ? versionThatRuns(*result) : versionText(hostOutcome.after());
}

QStringList notesOf(const HostOutcome &hostOutcome)
{
    QStringList notes;
    if (const auto &result = hostOutcome.decisive.result()) {
        // The row's cells already show the outcome and the version.
        if (result->reason.text() != MESSAGE("proven", "Proven on %1.").arg(result->installed.text()).text())
            notes << failureCauseText(*result);
        notes << proofNotes(*result);
        for (const Proof &proof : result->proofs) {
            if (proof.kind >= ProofKind::States && proof.state == ProofState::Passed && !isPlainComparison(proof))
                notes << proof.detail.text();
        }
        if (result->check)
            notes << Tr::tr("Your check: %1").arg(result->check->message().text().replace('\n', QStringLiteral(" · ")));
        for (const Finding &finding : result->findings)
            notes << finding.summary.text();
    }
    for (const HostInRun &host : hostOutcome.runs) {
        const bool failed = host.outcome() && isFailure(*host.outcome());
        if (host != hostOutcome.decisive && (failed || host.isTouched()))
            notes << joined({Tr::tr("In run %1: %2.").arg(host.run->id(), stateText(host).text),
                             failed ? failureCauseText(*host.result()) : QString()});
        if (host.run->plan().kind == RunKind::Repair && host.isTouched())
            notes << Tr::tr("Repair: %1").arg(describe(host.planned().steps, host.planned().manager).join("; "));
    }
    if (const QStringList files = leftoversOf(hostOutcome); !files.isEmpty())
        notes << Tr::tr("New configuration was kept aside: %1").arg(files.join(", "));
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

} // namespace

Report::Text stateText(const HostInRun &host)
{
    if (!host.outcome())
        return {host.progress().started.isValid() ? Tr::tr("Unfinished") : Tr::tr("Not started"), Report::Tone::Warn};
    const Outcome outcome = *host.outcome();
    if (outcome == Outcome::Current || host.isLeftOut())
        return {label(outcome)};
    if (isSuccess(outcome) && !host.result()->warnings.isEmpty())
        return {label(outcome), Report::Tone::Warn};
    if (host.isSafe())
        return {label(*host.result()), Report::Tone::Warn};
    return {label(outcome), isSuccess(outcome)   ? Report::Tone::Good
                            : isFailure(outcome) ? Report::Tone::Bad
                                                 : Report::Tone::Warn};
}

bool isDone(const HostOutcome &hostOutcome)
{
    const HostInRun &host = hostOutcome.decisive;
    return host.isLeftOut() || (host.outcome() && isSuccess(*host.outcome()) && !hostOutcome.missedUpgrade());
}

void addHostProblems(Attention &attention, const HostOutcome &hostOutcome)
{
    const HostInRun &host = hostOutcome.decisive;
    const QString &name = host.planned().host.name;
    if (host.isLeftOut())
        return;
    if (const QStringList files = leftoversOf(hostOutcome); !files.isEmpty())
        attention.add(name, {Tr::tr("To review"), Report::Tone::Warn},
                      Tr::tr("Compare the new configuration with the one in use: %1").arg(files.join(", ")));
    if (!host.result()) {
        attention.add(name, stateText(host),
                      host.progress().started.isValid() ? Tr::tr("Last phase: %1.").arg(label(host.progress().phase))
                                                        : Tr::tr("The run has not reached the host."));
        return;
    }
    const HostResult &result = *host.result();
    if (!isSuccess(result.outcome)) {
        QStringList sentences{failureCauseText(result)};
        for (const Finding &finding : result.findings) {
            if (finding.severity != Severity::Note)
                sentences << finding.summary.text() << finding.advice.text();
        }
        for (const Check &check : host.planned().checks) {
            if (check.verdict == Verdict::Block && !result.reason.text().contains(check.remedy.text()))
                sentences << check.remedy.text();
        }
        if (result.outcome == Outcome::Unknown)
            sentences << Tr::tr("Resume run %1 to check the host again.").arg(host.run->id());
        sentences.removeDuplicates();
        attention.add(name, stateText(host), joined(sentences));
        return;
    }
    if (const auto missed = hostOutcome.missedUpgrade())
        attention.add(name, {Tr::tr("Not upgraded"), Report::Tone::Warn},
                      Tr::tr("Repaired, but the upgrade of run %1 is still to do.").arg(missed->run->id()));
    for (const QString &warning : textsOf(result.warnings))
        attention.add(name, {label(Severity::Warning), Report::Tone::Warn}, warning);
    for (const QString &note : proofNotes(result))
        attention.add(name, {Tr::tr("Not proven"), Report::Tone::Warn}, note);
    attention.addFindings(name, result.findings);
}

Report::Table hostTable(const QList<HostOutcome> &hosts)
{
    Report::Table table{{{Tr::tr("Host"), 33},
                         {Tr::tr("Address"), 15},
                         {Tr::tr("Before"), 10},
                         {Tr::tr("After"), 10},
                         {Tr::tr("Outcome"), 15},
                         {Tr::tr("Proofs"), 9},
                         {Tr::tr("Agent down"), 8}},
                        {}};
    for (const HostOutcome &hostOutcome : hosts) {
        const Host &host = hostOutcome.decisive.planned().host;
        table.rows << Report::Row{{{host.name},
                                   {host.address},
                                   {versionText(hostOutcome.before())},
                                   {versionAfter(hostOutcome)},
                                   stateText(hostOutcome.decisive),
                                   {proofCount(hostOutcome.decisive)},
                                   {agentGap(hostOutcome)}},
                                  notesOf(hostOutcome)};
    }
    return table;
}

void addOutcomeTallies(Report &report, const QList<HostOutcome> &hosts)
{
    // In the order of the outcomes, then the hosts that are in progress, then those that wait.
    std::map<std::pair<size_t, bool>, Report::Tally> tallies;
    for (const HostOutcome &hostOutcome : hosts) {
        const HostInRun &host = hostOutcome.decisive;
        const size_t pending = enumIds<Outcome>.size() + (host.progress().started.isValid() ? 0 : 1);
        Report::Tally &tally =
            tallies[{host.outcome() ? static_cast<size_t>(*host.outcome()) : pending, host.isSafe()}];
        const Report::Text state = stateText(host);
        tally.label = {state.text, std::max(tally.label.tone, state.tone)};
        ++tally.count;
    }
    for (const auto &[place, tally] : tallies)
        report.tallies << tally;
}

} // namespace saltlift
