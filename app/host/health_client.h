#pragma once

#include "app/host/host_client.h"
#include "models/run/evidence/health_proof.h"

namespace saltlift {

/// Which health checks a host is to run.
struct HealthRequest {
    Host host;
    QStringList kinds;
    QString check;       ///< The operator's command, if the kinds have it.
    QString sealedCheck; ///< The command, encrypted for this minion. Without this, a command that may hold a secret
                         ///< goes over SSH.
    Seconds checkLimit{0};

    static HealthRequest of(const PlannedHost &planned, const PlanOptions &options, const QStringList &kinds);
};

struct HealthRecord {
    Observations observations;
    QString error; ///< Why the host could not keep them.
};

/// Runs the health checks, and stores the results on the host under the run's id. `more` adds observations that only
/// Saltlift can make.
HostClient::Asked<HealthRecord> recordHealth(const HostClient &hosts, const HealthRequest &request, const QString &run,
                                             const Observations &more);
/// Runs the health checks, and also returns the results that the host has stored for those runs.
HostClient::Asked<HealthObservations> observeHealth(const HostClient &hosts, const HealthRequest &request,
                                                    const QStringList &runs);

} // namespace saltlift
