#include "app/cli/commands/commands.h"

#include "app/cli/await.h"
#include "app/cli/console/terminal.h"
#include "app/cli/console/texts.h"
#include "app/cli/session.h"
#include "app/inventory/roster/roster_writer.h"
#include "app/report/atomic_file.h"
#include "app/report/json/json_documents.h"
#include "models/base/tr.h"
#include "models/host/address.h"
#include "models/plan/review/fleet_check.h"

#include <QJsonArray>

namespace saltlift::cli {

namespace {

Result<Hosts> discoverHosts(Session &session)
{
    const auto master = parseAddress(session.arguments().value("from-master"));
    if (!master)
        return master.error();
    for (;;) {
        auto hosts = await<Result<Hosts>>([&](auto done) { session.engine().discover(*master, done); });
        if (hosts || !session.reviewKeys())
            return hosts;
    }
}

} // namespace

Exit listHosts(Session &session)
{
    const Arguments &arguments = session.arguments();
    if (arguments.has("from-master")) {
        const auto discovered = discoverHosts(session);
        if (!discovered)
            return session.fail(discovered.error());
        // The operator wrote the inventory, so its entries win over what the master reports.
        Fleet merged(session.hosts() + *discovered);
        Hosts hosts;
        for (const HostRecord &record : merged.records())
            hosts << record.host;
        session.setHosts(hosts);
    }
    const auto names = session.select(true);
    if (!names)
        return session.fail(names.error());
    Hosts hosts;
    for (const HostRecord &record : session.recordsOf(*names))
        hosts << record.host;
    if (const auto error =
            arguments.has("output") ? writeFile(arguments.value("output"), writeRoster(hosts)) : std::nullopt)
        return session.fail(*error);
    session.show([&] { return hostsDocument(hosts); }, [&] { return hostsText(hosts); });
    return Exit::Success;
}

Exit scanHosts(Session &session)
{
    const auto records = session.scanSelected();
    if (!records)
        return session.fail(records.error());
    session.show([&] { return fleetDocument(*records); }, [&] { return scanText(*records); });
    return std::ranges::any_of(*records, [](const HostRecord &record) { return record.has(Severity::Error); })
               ? Exit::Trouble
               : Exit::Success;
}

Exit checkHosts(Session &session)
{
    const auto options = session.optionsForPlan();
    const auto records = options ? session.scanSelected() : options.error();
    if (!records)
        return session.fail(records.error());

    const Fleet fleet = Fleet::of(session.engine().records());
    QJsonObject document = fleetDocument(*records);
    QJsonArray hosts;
    QList<QStringList> rows;
    for (const auto &entry : document.value("hosts").toArray()) {
        QJsonObject host = entry.toObject();
        const HostRecord &record = fleet.at(host.value("name").toString());
        QStringList ids;
        for (const Objection objection : fleetCheckFailures(record, fleet, *options))
            ids << idOf(objection);
        host.insert("objections", QJsonArray::fromStringList(ids));
        hosts << host;
        if (!ids.isEmpty())
            rows << QStringList{record.host.name, ids.join(", "),
                                record.isFlagged() ? record.findings.first().summary.text()
                                                   : record.facts()->installed().text()};
    }
    document.insert("hosts", hosts);
    session.show([&] { return document; },
                 [&] {
                     return rows.isEmpty()
                                ? Tr::tr("OK: no update pending, no skew, no fault. Hosts: %1").arg(records->size())
                                : Tr::tr("Hosts that need attention: %1 of %2").arg(rows.size()).arg(records->size()) +
                                      '\n' + table(rows);
                 });
    return rows.isEmpty() ? Exit::Success : Exit::Trouble;
}

} // namespace saltlift::cli
