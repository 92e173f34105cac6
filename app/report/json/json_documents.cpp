#include "app/report/json/json_documents.h"

#include "app/report/content/rehearsal_report.h"
#include "app/report/json/document_object.h"
#include "models/change/host_outcome.h"
#include "models/json/plan_json.h"
#include "models/plan/review/unused_options.h"
#include "models/run/labels.h"

namespace saltlift {

namespace {

template <typename T, typename F>
QJsonArray arrayOf(const QList<T> &items, F toObject)
{
    QJsonArray array;
    for (const T &item : items)
        array << toObject(item).json();
    return array;
}

DocumentObject newDocument()
{
    return DocumentObject().set("schema", documentSchema);
}

DocumentObject hostObject(const Host &host)
{
    return DocumentObject()
        .add("name", host.name)
        .add("address", host.address)
        .addIfPositive("port", host.port)
        .add("user", host.user)
        .add("groups", host.groups)
        .add("route", host.route == Route::Ssh ? QString() : idOf(host.route));
}

DocumentObject findingObject(const Finding &finding)
{
    return DocumentObject()
        .add("id", idOf(finding.id))
        .add("severity", idOf(finding.severity))
        .add("summary", finding.summary)
        .add("evidence", finding.evidence)
        .add("advice", finding.advice);
}

void addScan(DocumentObject &host, const HostRecord &record)
{
    host.add("user", record.seen.user).addIfPositive("port", record.seen.port).add("candidate", record.candidate());
    if (record.seen.time.isValid())
        host.add("route", idOf(record.seen.route));
    if (record.isForeign())
        host.set("upgradable", false);
    if (record.seen.time.isValid() || !record.findings.isEmpty())
        host.set("findings", arrayOf(record.findings, findingObject));
}

QHash<QString, const HostRecord *> recordsByName(const HostRecords &known)
{
    QHash<QString, const HostRecord *> records;
    for (const HostRecord &record : known)
        records.insert(record.host.name, &record);
    return records;
}

DocumentObject guardObject(const GuardRecord &guard)
{
    return DocumentObject()
        .add("state", idOf(guard.state))
        .add("job", guard.job)
        .add("from", guard.from)
        .add("to", guard.to)
        .add("since", QDateTime::fromSecsSinceEpoch(guard.since))
        .set("finished_install", guard.finishedInstall)
        .add("cause", guard.hasGivenUp() ? idOf(guard.cause) : QString());
}

DocumentObject recordObject(const HostRecord &record)
{
    DocumentObject host = hostObject(record.host)
                              .add("scanned", record.seen.time)
                              .add("masters", record.masters)
                              .add("same_as", record.sameAs);
    addScan(host, record);
    const Facts *facts = record.facts();
    if (!facts)
        return host;
    host.addIds("roles", facts->roles())
        .add("os", facts->osName)
        .add("installed", facts->installed())
        .set("behind", record.behind);
    if (const auto &guard = facts->guard)
        host.set("guard", guardObject(*guard).json());
    if (record.has(findingIds::reverted))
        host.set("reverted", true);
    if (record.repair)
        host.add("steps", describe(record.repair->steps, facts->manager))
            .add("other_packages", record.repair->otherPackages);
    return host.add("offers", arrayOf(record.offers, [facts](const Offer &offer) {
                        return DocumentObject()
                            .add("choice", idOf(offer.choice))
                            .add("title", offer.title)
                            .add("price", offer.price)
                            .add("steps", describe(offer.repair.steps, facts->manager));
                    }));
}

DocumentObject checkObject(const Check &check)
{
    return DocumentObject()
        .add("id", check.id)
        .add("verdict", idOf(check.verdict))
        .add("text", check.text)
        .add("remedy", check.remedy)
        .add("accepts", check.accepts);
}

DocumentObject plannedObject(const PlannedHost &planned, int wave)
{
    return hostObject(planned.host)
        .addIds("roles", planned.roles)
        .add("os", planned.os)
        .add("masters", planned.masters)
        .add("stage", idOf(planned.stage))
        .addIfPositive("wave", wave + 1)
        .add("intent", idOf(planned.intent))
        .add("from", planned.from)
        .add("to", planned.to);
}

DocumentObject planHeading(const Plan &plan)
{
    return newDocument()
        .add("kind", idOf(plan.kind))
        .add("ticket", plan.options.ticket)
        .add("fleet", plan.fleet)
        .add("author", plan.author)
        .add("made", plan.made)
        .add("window_start", plan.options.start)
        .add("window_end", plan.options.end)
        .add("parent_run", plan.parentRun)
        .add("digest", digest(plan))
        .add("approved_digest", plan.approvedDigest)
        .add("changes", textsOf(plan.changes))
        .add("override", plan.options.overrideReason)
        .add("check", plan.options.hooks.check)
        .add("unused_options", unusedOptions(plan))
        .add("unplanned", plan.unplanned);
}

DocumentObject waveObject(const Wave &wave, int index)
{
    return DocumentObject()
        .set("wave", index + 1)
        .add("stage", idOf(wave.stage))
        .add("name", wave.name)
        .set("canary", wave.canary)
        .set("gated", wave.gated)
        .set("only_proves", wave.onlyProves);
}

// `inRun` is false if the plan alone decided the host's result. The findings are then those of the scan.
void addResult(DocumentObject &host, const HostResult &result, bool inRun)
{
    host.add("outcome", idOf(result.outcome))
        .addReason(result.reason)
        .addIds("missing_proofs", result.missingProofs())
        .add("leftovers", result.leftovers)
        .add("warnings", textsOf(result.warnings))
        .add("proofs", arrayOf(result.proofs, [](const Proof &proof) {
                 return DocumentObject()
                     .add("id", idOf(proof.kind))
                     .add("state", idOf(proof.state))
                     .add("detail", proof.detail);
             }));
    if (!result.findings.isEmpty() || (inRun && !result.proofs.isEmpty()))
        host.set("findings", arrayOf(result.findings, findingObject));
    if (result.rebooted)
        host.set("rebooted", true);
    if (result.check)
        host.set("check",
                 QJsonObject{{"exit_code", result.check->exitCode}, {"output", result.check->output.join('\n')}});
    if (result.agentGapMs)
        host.set("agent_gap_ms", *result.agentGapMs);
    if (result.reverted)
        host.set("reverted", true);
    host.add("running", result.running);
}

DocumentObject runHostObject(const HostInRun &entry, const HostRecord *known)
{
    const HostRun &progress = entry.progress();
    DocumentObject host = plannedObject(entry.planned(), progress.wave)
                              .add("installed", entry.installed())
                              .add("job", progress.jobId)
                              .add("started", progress.started)
                              .add("finished", progress.finished)
                              .add("failed_later", progress.failedLater)
                              .add("rejoined", progress.rejoined);
    if (known)
        addScan(host, *known);
    if (entry.run->plan().kind == RunKind::Repair)
        host.add("steps", describe(entry.planned().steps, entry.planned().manager));
    if (progress.result)
        addResult(host, *progress.result, progress.finished.isValid());
    else
        host.add("phase", idOf(progress.phase));
    addRehearsal(host, entry.run->rehearsalOf(entry.index), entry.planned().to);
    return host;
}

} // namespace

QJsonObject hostsDocument(const Hosts &hosts)
{
    return newDocument().set("hosts", arrayOf(hosts, hostObject)).json();
}

QJsonObject fleetDocument(const HostRecords &records)
{
    return newDocument().set("hosts", arrayOf(records, recordObject)).json();
}

QJsonObject planDocument(const Plan &plan, const HostRecords &known)
{
    const auto records = recordsByName(known);
    QHash<QString, int> waveOf;
    QJsonArray waves;
    for (int index = 0; index < plan.waves.size(); ++index) {
        const Wave &wave = plan.waves.at(index);
        waves << waveObject(wave, index).add("hosts", wave.hosts).json();
        for (const QString &name : wave.hosts)
            waveOf.insert(name, index);
    }
    const QJsonArray hosts = arrayOf(plan.hosts, [&](const PlannedHost &planned) {
        DocumentObject host = plannedObject(planned, waveOf.value(planned.host.name, -1));
        if (const HostRecord *record = records.value(planned.host.name))
            addScan(host, *record);
        addRehearsal(host, planned.rehearsal, planned.to);
        return host.add("installed", planned.from)
            .addReason(planned.reason)
            .add("verdict", idOf(planned.verdict()))
            .add("checks", arrayOf(planned.checks, checkObject))
            .add("steps", describe(planned.steps, planned.manager))
            .add("other_packages", planned.otherPackages)
            .add("pin_diff", pinDiff(planned.pins));
    });
    return planHeading(plan)
        .addIfPositive("estimate_seconds", plan.estimate().count())
        .add("waves", waves)
        .set("hosts", hosts)
        .json();
}

QJsonObject runDocument(const RunState &run, const HostRecords &known)
{
    const Plan &plan = run.plan();
    const auto records = recordsByName(known);
    QJsonArray hosts;
    for (int index = 0; index < plan.hosts.size(); ++index)
        hosts << runHostObject({&run, index}, records.value(plan.hosts.at(index).host.name)).json();

    QJsonArray waves;
    for (int index = 0; index < plan.waves.size(); ++index) {
        const WaveRun &wave = run.waves().at(index);
        waves
            << waveObject(plan.waves.at(index), index).add("started", wave.opened).add("finished", wave.closed).json();
    }
    const QJsonArray decisions = arrayOf(run.decisions(), [&plan](const Event &event) {
        return DocumentObject()
            .add("id", event.id())
            .add("time", event.time)
            .add("who", event.who())
            .add("host", event.host())
            .addIfPositive("wave", event.wave() + 1)
            .add("text", describe(event, plan));
    });
    DocumentObject document = planHeading(plan);
    if (const RehearsalTally tally = tallyOf(run); tally.hosts() > 0)
        document.set("rehearsal", tallyObject(tally));
    return document.add("run", run.id())
        .add("status", idOf(run.status()))
        .add("who", run.startedBy())
        .add("started", run.started())
        .add("finished", run.finished())
        .add("halted", run.haltReason())
        .add("guards_watching", run.activeGuards())
        .set("limits", DocumentObject()
                           .add("end", run.limits().end)
                           .set("at_once", run.limits().atOnce)
                           .add("max_failures", run.limits().failureBudget.toString())
                           .json())
        .add("waves", waves)
        .add("decisions", decisions)
        .set("hosts", hosts)
        .json();
}

QJsonObject runsDocument(const QList<RunSummary> &runs)
{
    const QJsonArray list = arrayOf(runs, [](const RunSummary &run) {
        return DocumentObject()
            .add("run", run.id)
            .add("kind", idOf(run.kind))
            .add("ticket", run.ticket)
            .add("who", run.who)
            .add("started", run.started)
            .add("finished", run.finished)
            .set("driven", run.driven)
            .add("status", idOf(run.status))
            .add("parent_run", run.parentRun)
            .set("counts", QJsonObject{{"hosts", run.hosts},
                                       {"succeeded", run.succeeded},
                                       {"failed", run.failed},
                                       {"skipped", run.skipped}});
    });
    return newDocument().set("runs", list).json();
}

QJsonObject errorDocument(const Error &error)
{
    return newDocument()
        .set("error", DocumentObject().add("id", idOf(error.id)).add("message", error.message).json())
        .json();
}

} // namespace saltlift
