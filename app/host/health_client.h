#pragma once

#include "app/host/host_client.h"
#include "models/run/evidence/health_proof.h"

namespace saltlift {

/// What a host is to look at.
struct HealthRequest {
    Host host;
    QStringList kinds;
    QString check; ///< The operator's command, if the kinds have it.
    QString
        sealedCheck; ///< The same, encrypted for this minion. Without it, a command that may hold a secret takes SSH.
    Seconds checkLimit{0};

    static HealthRequest of(const PlannedHost &planned, const PlanOptions &options, const QStringList &kinds);
};

struct HealthRecord {
    Observations observations;
    QString error; ///< Why the host could not keep them.
};

/// Looks, and keeps that on the host under the run's id, with the signs that only Saltlift can see.
HostClient::Asked<HealthRecord> recordHealth(const HostClient &hosts, const HealthRequest &request, const QString &run,
                                             const Observations &more);
/// Looks, and gives the records of those runs too.
HostClient::Asked<HealthLook> lookAtHealth(const HostClient &hosts, const HealthRequest &request,
                                           const QStringList &runs);

} // namespace saltlift
