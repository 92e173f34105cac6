#pragma once

#include <QString>

namespace saltlift::ssh {

/// Who runs Saltlift. Like ssh, this goes by the password database and not by $HOME.
struct LocalUser {
    QString name;
    QString mainThread;

    static const LocalUser &get();
    static QString expandTilde(const QString &path);
};

} // namespace saltlift::ssh
