#include "app/transport/ssh/wording.h"

#include "models/base/text.h"

#include <system_error>

namespace saltlift::ssh {

QString Wording::lastWords(const QByteArray &output)
{
    QString words = printableLine(QString::fromUtf8(output.trimmed().right(500))).simplified();
    if (words.endsWith('.'))
        words.chop(1);
    return words;
}

Message Wording::duration(std::chrono::milliseconds time)
{
    return MESSAGE("seconds", "%1 s").arg(std::chrono::duration<double>(time).count());
}

Message Wording::place(const QString &hostName, int port)
{
    return MESSAGE("host-and-port", "%1 port %2").arg(hostName, QString::number(port));
}

QString Wording::systemError(int code)
{
    return QString::fromStdString(std::generic_category().message(code));
}

} // namespace saltlift::ssh
