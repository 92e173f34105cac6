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
QString rolesText(const QList<Role> &roles);
Report::Tone toneOf(Severity severity);

/// Who made the plan, for which window, and its digests. Its own is read from the JSON document of the plan or the run,
/// since working it out means encoding the whole plan.
Report::Details planDetails(const Plan &plan, const QJsonObject &document);
/// What the plan does that an approver would not take for granted, and how it differs from the approved one.
QStringList planExceptions(const Plan &plan);
/// Each of these adds nothing where there is nothing to say.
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
                           const Versionless &apart = {});

/// What needs a person, with the hosts that share a matter on one row.
class Attention
{
public:
    /// `host` is empty for a matter of the run as a whole.
    void add(const QString &host, const Report::Text &state, const QString &text);
    bool isEmpty() const { return m_matters.isEmpty(); }
    bool has(Report::Tone tone) const;
    /// Adds the section, and the key "attention" of the document.
    void addTo(Report &report) const;

private:
    struct Matter {
        Report::Text state;
        QString text;
        QStringList hosts;
    };
    QList<Matter> m_matters;
    QHash<std::pair<QString, QString>, qsizetype> m_places;
};

} // namespace saltlift
