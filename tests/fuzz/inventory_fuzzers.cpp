#include "tests/fuzz/fuzzer.h"

#include "app/inventory/master/discovery.h"
#include "app/inventory/roster/roster_writer.h"
#include "models/base/text.h"
#include "models/host/address.h"

#include <QSet>

namespace saltlift::fuzz {

namespace {

void checkInventory(const Result<Inventory> &inventory)
{
    if (!inventory) {
        const Error &error = inventory.error();
        require(error.id == ErrorId::BadInventory && error.message.startsWith(u"source:"), "an error names its source");
        require(printableLine(error.message) == error.message, "an error is one printable line");
        return;
    }
    // A range makes many hosts of little input, and all are alike.
    const Hosts hosts = inventory->hosts.mid(0, 50);
    QSet<QString> names;
    for (const Host &host : hosts) {
        require(!host.address.isEmpty() && !validateHost(host), "every host is valid");
        names << host.name;
    }
    require(!hosts.isEmpty() && names.size() == hosts.size(), "there are hosts, and their names are unique");

    Hosts expected = hosts;
    for (Host &host : expected)
        host.password = host.sudoPassword = QString();
    const auto again = parseInventory(writeRoster(hosts), "roster");
    require(again && again->hosts == expected, "a written roster reads back");
}

const Fuzzer inventoryFuzzer("inventory",
                             [](const QByteArray &input) { checkInventory(parseInventory(input, "source")); });

// The master's address, its keys, its grains and its connections, parted by bars.
const Fuzzer discoveryFuzzer("discovery", [](const QByteArray &input) {
    const QByteArrayList parts = input.split('|');
    const Host master{"source", QString::fromUtf8(parts.value(0))};
    checkInventory(
        hostsFromMaster({master, parts.value(1), parts.value(2), QString::fromUtf8(parts.value(3)).split('\n')}));
});

} // namespace

} // namespace saltlift::fuzz
