#pragma once

#include "models/proof/proof.h"

#include <QSet>

namespace saltlift {

// The health proof shows that whatever worked before a host's change still works. The host lists observations before
// and after, and a table in health.cpp has a rule for each kind. resources/host/health/health.sh says what the fields
// of each kind hold.

/// One thing that was seen on a host, such as a running service.
struct Observation {
    QString kind;
    QString name;
    QString value;
    qint64 count = 0;
    QString detail;

    bool operator==(const Observation &) const = default;
};

/// All that was seen at one time.
struct Observations {
    QList<Observation> all;

    const Observation *find(QStringView kind, QStringView name) const;
    QList<Observation> ofKind(QStringView kind) const;
    /// Whether the kind was looked at. Having no observations of a kind does not tell that.
    bool covers(const QString &kind) const { return find(u"looked", kind); }
    void add(const QString &kind, const QList<Observation> &observations)
    {
        all << observations << Observation{"looked", kind};
    }
};

/// The result of the operator's own check.
struct CheckResult {
    int exitCode = 0;
    QStringList output; ///< Its last lines.

    /// Nothing if it did not run.
    static std::optional<CheckResult> in(const Observations &observations);
    bool passed() const { return exitCode == 0; }
    /// Such as "exits with 1: connection refused".
    Message failure() const;
    /// Its output, and its exit code unless that is 0.
    Message message() const;

    bool operator==(const CheckResult &) const = default;
    static void fields(const auto &field)
    {
        field("exit_code", &CheckResult::exitCode);
        field("output", &CheckResult::output);
    }
};

/// When a comparison is made. Things that the site may change by itself are compared only right after the job.
enum class HealthMoment { AfterJob, Later };

/// The kinds that the host's script is to look at, in its order.
QStringList healthKindsToObserve(HealthMoment moment, bool isMaster, bool withCheck);

struct Loss {
    QString subject; ///< An id that is never translated.
    Message text;
};

struct HealthComparison {
    QList<Loss> losses;     ///< Each fails the host.
    Messages unproven;      ///< Required to work, but did not work before the change either.
    Messages warnings;      ///< New, and not enough to fail it.
    Messages notSeen;       ///< The kinds that were recorded before and could not be looked at now.
    Messages notBefore;     ///< The kinds that could not be recorded.
    Messages compared;      ///< The names of the kinds that were compared.
    bool mayRecover = true; ///< Waiting can bring every loss back.
};

HealthComparison compareHealth(const Observations &before, const Observations &now, const QStringList &kinds);
Proof proofOf(const HealthComparison &comparison);

} // namespace saltlift
