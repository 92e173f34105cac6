#include "app/desktop/controller.h"

#include "ui/dialogs/prompts.h"

#include <QApplication>

namespace saltlift {

QList<const HostRow *> Controller::fleetRows() const
{
    QList<const HostRow *> rows;
    for (const HostRow &row : hosts.rows()) {
        if (row.inFleet)
            rows << &row;
    }
    const auto key = [](const HostRow *row) -> const QString & { return row->sortKeys[NameColumn]; };
    if (!std::ranges::is_sorted(rows, {}, key))
        std::ranges::sort(rows, {}, key);
    return rows;
}

HostRecords Controller::fleetRecords() const
{
    HostRecords records;
    records.reserve(hosts.rows().size());
    for (const HostRow *row : fleetRows())
        records << row->record;
    return records;
}

QStringList Controller::fleetNames() const
{
    QStringList names;
    for (const HostRow *row : fleetRows())
        names << row->record.host.name;
    return names;
}

QStringList Controller::onlyInFleet(QStringList names) const
{
    names.removeIf([this](const QString &name) { return !hosts.find(name)->inFleet; });
    return names;
}

QWidget *Controller::dialogParent() const
{
    QWidget *modal = QApplication::activeModalWidget();
    return modal ? modal : &window;
}

void Controller::showError(const Error &error) const
{
    tell(dialogParent(), error.message);
}

bool Controller::failed(const std::optional<Error> &error) const
{
    if (error)
        showError(*error);
    return error.has_value();
}

} // namespace saltlift
