#include "app/inventory/inventory.h"

#include "app/inventory/roster_reader.h"
#include "app/inventory/source_text.h"

namespace saltlift {

using namespace inventory;

Result<Inventory> readInventory(const QString &path)
{
    try {
        return parseInventory(readSource(path), path);
    } catch (const Refusal &refusal) {
        return Collector(path).errorFor(refusal);
    }
}

Result<Inventory> parseInventory(const QByteArray &content, const QString &sourceName)
{
    Collector collector(sourceName);
    try {
        const QString text = decodeSource(content);
        refuseTemplate(text);
        readRoster(*parseYaml(text), collector);
        return collector.finish(QStringLiteral("roster"));
    } catch (const Refusal &refusal) {
        return collector.errorFor(refusal);
    }
}

} // namespace saltlift
