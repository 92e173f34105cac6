#pragma once

#include "app/report/report.h"

#include <QHash>
#include <QTimeZone>

namespace saltlift {

// What the reports of runs, of a plan and of the fleet have in common.

/// The zone of the plan's maintenance window, or else this machine's.
QTimeZone zoneOf(const Plan &plan);
/// With its date and zone; empty for an invalid time.
QString timeText(const QDateTime &time, const QTimeZone &zone);
QString byline(const QTimeZone &zone);
QString versionText(const Version &version);
/// Joins the parts that are not empty.
QString joined(QStringList parts, const QString &separator = QStringLiteral(" "));
QString rolesText(const QList<Role> &roles, const QString &separator = QStringLiteral(", "));

/// Who made the plan, for which window, and its digests. The plan's digest is read from `document`, because computing
/// it means encoding the whole plan.
Report::Details planDetails(const Plan &plan, const QJsonObject &document);
/// What the plan does that an approver might not expect, and how it differs from the approved plan.
QStringList planExceptions(const Plan &plan);
/// These add nothing if the value is empty or zero.
void addDetail(Report::Details &details, const QString &label, const QString &value);
void addTally(Report &report, const Report::Text &label, qsizetype count);
void addUnplanned(Report &report, const QStringList &minions);

/// Hosts that one series of a chart counts under `label`, whatever version they have unpacked.
struct Versionless {
    QString label;
    size_t series = 0;
    QList<Version> inOtherSeries;
};

/// Counts hosts by release, since one release has a different package version in each family.
Report::Chart versionChart(const std::array<QString, 2> &series, const QList<std::array<Version, 2>> &hosts,
                           const Versionless &versionless = {});

/// The problems that need an operator. Hosts with the same problem share one row.
class Attention
{
public:
    /// `host` is empty for a problem of the whole run.
    void add(const QString &host, const Report::Text &state, const QString &text);
    /// Adds the findings that are warnings or errors.
    void addFindings(const QString &host, const QList<Finding> &findings);
    bool isEmpty() const { return m_problems.isEmpty(); }
    bool has(Report::Tone tone) const;
    /// Adds the section, and the key "attention" of the document.
    void addTo(Report &report) const;

private:
    struct Problem {
        Report::Text state;
        QString text;
        QStringList hosts;
    };
    QList<Problem> m_problems;
    QHash<std::pair<QString, QString>, qsizetype> m_indexes;
};

} // namespace saltlift
