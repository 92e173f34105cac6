#include "app/engine/run_lookup.h"

#include <QSysInfo>

#include <pwd.h>
#include <unistd.h>

namespace saltlift {

QString operatorName()
{
    const passwd *account = getpwuid(getuid());
    const QString user = getuid() == 0 && qEnvironmentVariableIsSet("SUDO_USER") ? qEnvironmentVariable("SUDO_USER")
                         : account ? QString::fromLocal8Bit(account->pw_name)
                                   : QString::number(getuid());
    return user + '@' + QSysInfo::machineHostName();
}

Result<Run> findRun(Store &store, const QString &id, const std::function<bool(const RunSummary &)> &fits,
                    const QString &messageIfNone)
{
    if (!id.isEmpty())
        return store.run(id);
    const auto runs = store.runs();
    if (!runs)
        return runs.error();
    const auto found = std::ranges::find_if(*runs, fits);
    if (found == runs->end())
        return Error{ErrorId::NoSuchRun, messageIfNone};
    return store.run(found->id);
}

} // namespace saltlift
