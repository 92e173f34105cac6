#include "app/report/json/fleet_documents.h"

#include "app/report/json/document_object.h"
#include "app/report/json/json_documents.h"

namespace saltlift {

namespace {

QJsonObject countsObject(const HostCounts &hosts)
{
    QJsonObject counts{{"hosts", hosts.total()}};
    for (size_t position = 0; position < hosts.counts.size(); ++position)
        counts.insert(enumIds<Position>.at(position), hosts.counts.at(position));
    return counts;
}

QJsonObject countsByName(const QHash<QString, HostCounts> &parts)
{
    QJsonObject all;
    for (auto part = parts.begin(); part != parts.end(); ++part)
        all.insert(part.key(), countsObject(*part));
    return all;
}

} // namespace

QJsonObject targetDocument(const QString &target)
{
    return DocumentObject().set("schema", documentSchema).add("target", target).json();
}

QJsonObject overviewDocument(const QString &target, const FleetCounts &counts, const QList<Milestone> &milestones)
{
    QJsonArray history;
    for (const Milestone &milestone : milestones) {
        history << DocumentObject()
                       .add("time", milestone.time)
                       .add("run", milestone.run)
                       .add("target", milestone.target)
                       .set("counts", countsObject(milestone.hosts))
                       .json();
    }
    return DocumentObject(targetDocument(target))
        .set("counts", countsObject(counts.all))
        .set("groups", countsByName(counts.byGroup))
        .set("masters", countsByName(counts.byMaster))
        .add("history", history)
        .json();
}

QJsonObject triageDocument(const QList<CauseGroup> &groups)
{
    QJsonArray causes;
    for (const auto &[cause, hosts] : groups) {
        causes << DocumentObject()
                      .add("id", cause.id)
                      .add("severity", idOf(cause.severity))
                      .add("title", cause.title)
                      .add("repair", cause.action)
                      .add("choice", cause.choice ? idOf(*cause.choice) : QString())
                      .add("hosts", hosts)
                      .json();
    }
    return {{"schema", documentSchema}, {"causes", causes}};
}

} // namespace saltlift
