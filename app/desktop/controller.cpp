#include "app/desktop/controller.h"

#include "ui/prompts.h"

#include <QApplication>

namespace saltlift {

HostRecords Controller::fleetRecords() const
{
    QList<const HostRow *> rows;
    for (const HostRow &row : hosts.rows()) {
        if (row.inFleet)
            rows << &row;
    }
    std::ranges::sort(rows, {}, [](const HostRow *row) -> const QString & { return row->sortKeys[NameColumn]; });
    HostRecords records;
    for (const HostRow *row : std::as_const(rows))
        records << row->record;
    return records;
}

QStringList Controller::fleetNames() const
{
    QStringList names;
    for (const HostRecord &record : fleetRecords())
        names << record.host.name;
    return names;
}

QWidget *Controller::front() const
{
    QWidget *modal = QApplication::activeModalWidget();
    return modal ? modal : &window;
}

bool Controller::failed(const std::optional<Error> &error) const
{
    if (error)
        tell(front(), error->message);
    return error.has_value();
}

} // namespace saltlift
