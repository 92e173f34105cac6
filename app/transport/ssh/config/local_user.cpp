#include "app/transport/ssh/config/local_user.h"

#include <QDir>

#include <pwd.h>
#include <unistd.h>

#include <array>

namespace saltlift::ssh {

const LocalUser &LocalUser::get()
{
    static const LocalUser user = [] {
        passwd entry{};
        passwd *found = nullptr;
        std::array<char, 16384> buffer{};
        if (::getpwuid_r(::getuid(), &entry, buffer.data(), buffer.size(), &found) != 0 || !found)
            return LocalUser{qEnvironmentVariable("USER"), QDir::homePath()};
        return LocalUser{QString::fromLocal8Bit(entry.pw_name), QString::fromLocal8Bit(entry.pw_dir)};
    }();
    return user;
}

QString LocalUser::expandTilde(const QString &path)
{
    if (path.startsWith(u"~/"))
        return get().mainThread + path.mid(1);
    if (path.startsWith('~' + get().name + '/'))
        return get().mainThread + path.mid(1 + get().name.size());
    return path;
}

} // namespace saltlift::ssh
