#include "app/host/module_gatherer.h"

#include "models/base/tr.h"
#include "models/host/salt/salt_extensions.h"
#include "models/plan/steps/install_steps.h"

using namespace std::chrono_literals;

namespace saltlift {

Task<Result<Fix>> gatherModules(const HostClient &client, PlannedHost source, QStringList lost)
{
    const QString gather =
        command(QStringList{"gather_modules", lost.join(' '), modulesOfExtensions().join(' ')} + packageSpecs(source));
    const Call call{replyScript({gather}, source.manager), 5min};
    const HostReply<Lines> lines = co_await client.ask<Lines>(source.host, call, std::identity());
    if (!lines || !hasLine(*lines, "gathered")) {
        const QString why = lines ? errorIn(*lines) : lines.error().message.text();
        co_return Error{ErrorId::NoFix, Tr::tr("The modules could not be read on %1. %2").arg(source.host.name, why)};
    }
    Fix fix{.host = source.host.name, .version = source.from};
    for (const Line &line : *lines) {
        if (line.tag == "file" && isModulePath(line.at(0)))
            fix.modules[line.at(0)] += QByteArray::fromBase64(line.at(1).toLatin1());
        else if (line.tag == "notice")
            fix.notice += QByteArray::fromBase64(line.at(0).toLatin1());
        else if (line.tag == "extension")
            fix.extensions << extensionWith(line.at(0), line.at(1));
    }
    fix.extensions.removeAll(QString());
    fix.extensions.removeDuplicates();
    fix.extensions.sort();
    co_return fix;
}

} // namespace saltlift
