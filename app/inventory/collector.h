#pragma once

#include "app/inventory/inventory.h"
#include "app/inventory/refusal.h"

#include <QHash>
#include <QSet>

namespace saltlift::inventory {

struct Row {
    Host host;
    Place place;
};

/// Where every reader puts its hosts, so that all formats share one rule for validity, repeats and limits.
class Collector
{
public:
    explicit Collector(QString sourceName) : m_source(std::move(sourceName)) {}

    /// A host with no address is reached by its name. A repeat is merged, with a note. Throws Refusal for an invalid
    /// host, for a repeat that disagrees with the first, and past the limit.
    void add(Host host, const Place &place);

    /// For lists and tables. A host with no name is named after its address, with the port if one address has several.
    void addRows(QList<Row> rows);

    void note(const Place &place, const QString &text);

    /// For a note that would otherwise be repeated for every host.
    void noteOnce(const Place &place, const QString &text);

    /// Throws Refusal if there is no host.
    Inventory finish(const QString &format);

    /// Calls `read` with a new collector, and turns a Refusal into an Error.
    static Result<Inventory> run(const QString &sourceName, const std::function<Inventory(Collector &)> &read);

private:
    QString withLocation(const Place &place, const QString &text) const;
    void mergeRepeat(qsizetype index, const Host &host, const Place &place);

    QString m_source;
    Inventory m_inventory;
    QList<int> m_lines;
    QHash<QString, qsizetype> m_byName;
    QHash<QString, qsizetype> m_byEndpoint;
    QSet<QString> m_notedOnce;
    qsizetype m_omittedNotes = 0;
    qsizetype m_memberships = 0;
};

Refusal tooManyHosts(const Place &place);
Refusal tooManyMemberships(const Place &place);

/// These throw Refusal.
void requireDecoded(const QString &value, const Place &place);
void requireDecoded(const Host &host, const Place &place);
void requireValid(const Host &host, const Place &place);
int portFrom(const QString &text, const Place &place);

/// Sets the address, and the user and port if the text has them, as in "ops@web1:2222". Throws Refusal, also if they
/// contradict what the host already has.
void applyAddress(Host &host, const QString &text, const Place &place);

} // namespace saltlift::inventory
