#include "app/report/content/report_parts.h"

#include "app/report/json/document_object.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/plan/overrides.h"
#include "models/plan/review/unused_options.h"
#include "models/plan/steps/install_steps.h"
#include "models/run/labels.h"

namespace saltlift {

QTimeZone zoneOf(const Plan &plan)
{
    const QString &name = plan.options.timeZone;
    const QTimeZone zone = name.isEmpty() ? QTimeZone() : QTimeZone(name.toUtf8());
    return zone.isValid() ? zone : QTimeZone::systemTimeZone();
}

QString timeText(const QDateTime &time, const QTimeZone &zone)
{
    return (zone.isValid() ? time.toTimeZone(zone) : time.toUTC()).toString(QStringLiteral("yyyy-MM-dd HH:mm:ss t"));
}

QString byline(const QTimeZone &zone)
{
    return Tr::tr("Written by Saltlift on %1").arg(timeText(QDateTime::currentDateTimeUtc(), zone));
}

QString versionText(const Version &version)
{
    return version.isEmpty() ? QStringLiteral("–") : version.text();
}

QString joined(QStringList parts, const QString &separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString rolesText(const QList<Role> &roles, const QString &separator)
{
    QStringList labels;
    for (const Role role : roles)
        labels << label(role);
    return labels.join(separator);
}

void addDetail(Report::Details &details, const QString &label, const QString &value)
{
    if (!value.isEmpty())
        details << Report::Detail{label, value};
}

void addTally(Report &report, const Report::Text &label, qsizetype count)
{
    if (count > 0)
        report.tallies << Report::Tally{label, count};
}

void addUnplanned(Report &report, const QStringList &minions)
{
    if (!minions.isEmpty())
        report.sections << Report::Section{
            Tr::tr("Accepted minions outside the plan"),
            Tr::tr("A master has accepted these, and no plan here covers them: %1").arg(minions.join(", "))};
}

Report::Details planDetails(const Plan &plan, const QJsonObject &document)
{
    const QTimeZone zone = zoneOf(plan);
    Report::Details details;
    addDetail(details, Tr::tr("Ticket"), plan.options.ticket);
    addDetail(details, Tr::tr("Planned"), joined({timeText(plan.made, zone), plan.author}, ", "));
    addDetail(details, Tr::tr("Window opens"), timeText(plan.options.start, zone));
    addDetail(details, Tr::tr("Window closes"), timeText(plan.options.end, zone));
    addDetail(details, Tr::tr("Your check"), plan.options.hooks.check);
    addDetail(details, Tr::tr("Follows run"), plan.parentRun);
    addDetail(details, Tr::tr("Approved plan (SHA-256)"), plan.approvedDigest);
    addDetail(details, Tr::tr("This plan (SHA-256)"), document.value("digest").toString());
    return details;
}

QStringList planExceptions(const Plan &plan)
{
    QStringList sentences;
    for (const QString &change : textsOf(plan.changes))
        sentences << Tr::tr("Differs from the approved plan: %1").arg(change);
    const PlanOptions &options = plan.options;
    const QMap<QString, QStringList> accepted = narrowestAccept(plan);
    for (const auto &[check, hosts] : accepted.asKeyValueRange()) {
        sentences << Tr::tr("Accepted \"%1\" on %2, for this reason: %3")
                         .arg(check, hosts.isEmpty() ? Tr::tr("every host") : someOf(hosts), options.overrideReason);
    }
    if (options.acceptMasterChanges)
        sentences << Tr::tr("A master that failed is not compared with what it served before.");
    const auto anyDoes = [&](bool (*doesIt)(const PlannedHost &)) {
        return std::ranges::any_of(plan.hosts, [doesIt](const PlannedHost &planned) {
            return planned.intent == Intent::Change && doesIt(planned);
        });
    };
    if (anyDoes(does<steps::EditPin>) || anyDoes(does<steps::LiftHolds>))
        sentences << Tr::tr("The plan may move Salt's pins and lift its holds.");
    if (anyDoes(does<steps::LowerAuthVersion>))
        sentences << Tr::tr("The plan may lower minimum_auth_version for up to %1.").arg(label(options.lowerAuthFor));
    sentences << unusedOptions(plan);
    if (!options.leftOut.isEmpty())
        sentences << Tr::tr("The plan leaves out on purpose: %1").arg(options.leftOut.join(", "));
    return sentences;
}

Report::Chart versionChart(const std::array<QString, 2> &series, const QList<std::array<Version, 2>> &hosts,
                           const Versionless &versionless)
{
    std::map<std::optional<Release>, std::array<qsizetype, 2>, std::greater<>> counts;
    for (const auto &versions : hosts) {
        for (size_t i = 0; i < versions.size(); ++i)
            ++counts[versions.at(i).release()].at(i);
    }
    for (const Version &version : versionless.inOtherSeries)
        ++counts[version.release()].at(1 - versionless.series);
    Report::Chart chart{.series = series};
    chart.largest = std::max(chart.largest, versionless.inOtherSeries.size());
    for (const auto &[release, count] : counts) {
        chart.entries << Report::Chart::Entry{release ? release->toString() : Tr::tr("Not known"), count};
        chart.largest = std::max({chart.largest, count.front(), count.back()});
    }
    if (!versionless.inOtherSeries.isEmpty()) {
        std::array<qsizetype, 2> count{};
        count.at(versionless.series) = versionless.inOtherSeries.size();
        chart.entries << Report::Chart::Entry{versionless.label, count};
    }
    return chart;
}

void Attention::add(const QString &host, const Report::Text &state, const QString &text)
{
    const std::pair key{state.text, text};
    if (!m_indexes.contains(key)) {
        m_indexes.insert(key, m_problems.size());
        m_problems << Problem{state, text, {}};
    }
    QStringList &hosts = m_problems[m_indexes.value(key)].hosts;
    if (!host.isEmpty() && (hosts.isEmpty() || hosts.last() != host))
        hosts << host;
}

void Attention::addFindings(const QString &host, const QList<Finding> &findings)
{
    for (const Finding &finding : findings) {
        const Report::Tone tone = finding.severity == Severity::Error ? Report::Tone::Bad : Report::Tone::Warn;
        if (finding.severity != Severity::Note)
            add(host, {label(finding.severity), tone}, joined({finding.summary.text(), finding.advice.text()}));
    }
}

bool Attention::has(Report::Tone tone) const
{
    return std::ranges::any_of(m_problems, [tone](const Problem &problem) { return problem.state.tone == tone; });
}

void Attention::addTo(Report &report) const
{
    QList<Problem> problems = m_problems;
    std::ranges::stable_sort(problems, std::greater(), [](const Problem &problem) { return problem.state.tone; });
    Report::Table table{{{Tr::tr("State"), 16}, {Tr::tr("Hosts"), 24}, {Tr::tr("Problem"), 60}}, {}};
    QJsonArray list;
    for (const Problem &problem : problems) {
        table.rows << Report::Row{
            {problem.state, {problem.hosts.isEmpty() ? "–" : someOf(problem.hosts)}, {problem.text}}};
        list << DocumentObject().add("hosts", problem.hosts).add("text", problem.text).json();
    }
    report.document.insert("attention", list);
    const QString title = Tr::tr("What needs attention");
    report.sections << (isEmpty() ? Report::Section{title, Tr::tr("Nothing.")} : Report::Section{title, {}, table});
}

} // namespace saltlift
