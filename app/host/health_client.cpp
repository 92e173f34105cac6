#include "app/host/health_client.h"

#include "models/plan/checks/risk_checks.h"

using namespace std::chrono_literals;

namespace saltlift {
namespace {

Observation observationIn(const Line &line, qsizetype first)
{
    return {line.at(first), line.at(first + 1), line.at(first + 2), line.number(first + 3), line.from(first + 4)};
}

HealthObservations healthLookIn(const Lines &lines)
{
    HealthObservations look;
    for (const Line &line : lines) {
        if (line.tag == "sign")
            look.now.all << observationIn(line, 0);
        else if (line.tag == "earlier")
            look.records[line.at(0)].all << observationIn(line, 1);
    }
    return look;
}

Call healthCall(const HealthRequest &request, const QStringList &words)
{
    Call call{.timeout = 150s};
    QStringList commands{command(words)};
    if (request.kinds.contains("check")) {
        const bool sealed = !request.sealedCheck.isEmpty();
        commands.prepend(command({"set_check", QString::number(request.checkLimit.count()), sealed ? "sealed" : "plain",
                                  sealed ? request.sealedCheck : request.check}));
        call.timeout += request.checkLimit;
        call.purpose = sealed || isOnlyAPath(request.check) ? Purpose::Work : Purpose::Confidential;
    }
    call.script = replyScript(commands);
    return call;
}

} // namespace

HealthRequest HealthRequest::of(const PlannedHost &planned, const PlanOptions &options, const QStringList &kinds)
{
    return {planned.host, kinds, options.hooks.check, planned.sealedCheck, options.hooks.limit};
}

HostClient::Asked<HealthRecord> recordHealth(const HostClient &hosts, const HealthRequest &request, const QString &run,
                                             const Observations &more)
{
    QStringList observations;
    for (const Observation &observation : more.all)
        observations << observation.kind + '\t' + observation.name + '\t' + observation.value;
    return hosts.ask<HealthRecord>(
        request.host, healthCall(request, {"health_record", run, request.kinds.join(','), observations.join('\n')}),
        [](const Lines &lines) { return HealthRecord{healthLookIn(lines).now, errorIn(lines)}; });
}

HostClient::Asked<HealthObservations> observeHealth(const HostClient &hosts, const HealthRequest &request,
                                                    const QStringList &runs)
{
    return hosts.ask<HealthObservations>(
        request.host, healthCall(request, QStringList{"health_compare", request.kinds.join(',')} + runs), healthLookIn);
}

} // namespace saltlift
