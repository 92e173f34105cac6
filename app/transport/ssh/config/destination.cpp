#include "app/transport/ssh/config/destination.h"

#include "app/transport/ssh/wording.h"
#include "models/base/text.h"

#include <QRegularExpression>

namespace saltlift::ssh {

namespace {

Result<Destination, Message> checked(Destination destination)
{
    static const QRegularExpression address(QStringLiteral(R"(\A[\p{L}0-9_:][\p{L}0-9_.:%+-]{0,254}\z)"));
    static const QRegularExpression user(QStringLiteral(R"(\A(?:[\p{L}0-9_](?:\\?[\p{L}0-9_.@+-]){0,254})?\z)"));
    if (destination.address.startsWith('[') && destination.address.endsWith(']'))
        destination.address = destination.address.mid(1).chopped(1);
    if (!address.match(destination.address).hasMatch())
        return MESSAGE("bad-host-name", "\"%1\" is not a host name or address")
            .arg(printableLine(destination.address.left(80)));
    if (!user.match(destination.user).hasMatch())
        return MESSAGE("bad-user-name", "\"%1\" is not a user name").arg(printableLine(destination.user.left(80)));
    if (destination.port < 0 || destination.port > 65535)
        return MESSAGE("bad-port", "%1 is not a port").arg(destination.port);
    return destination;
}

} // namespace

Result<Destination, Message> destinationOf(const Host &host)
{
    return checked({host.address.isEmpty() ? host.name : host.address, host.user, host.port});
}

Result<QList<Destination>, Message> parseJumps(const QString &jumps)
{
    static const QRegularExpression form(
        QStringLiteral(R"(\A(?:ssh://)?(?:(.+)@)?(\[[^\]]+\]|[^:@]+)(?::([1-9][0-9]{0,4}))?\z)"));
    QList<Destination> hops;
    if (jumps.isEmpty() || jumps == u"none")
        return hops;
    for (const QString &hop : jumps.split(',')) {
        const QRegularExpressionMatch parts = form.match(hop);
        if (!parts.hasMatch())
            return MESSAGE("bad-jump-host", "the jump host \"%1\" is not written as user@host:port")
                .arg(printableLine(hop.left(80)));
        const auto destination = checked({parts.captured(2), parts.captured(1), parts.captured(3).toInt()});
        if (!destination)
            return destination.error();
        hops << *destination;
    }
    return hops;
}

QStringList sshArguments(const Destination &destination)
{
    QStringList arguments;
    if (!destination.user.isEmpty())
        arguments << "-l" << destination.user;
    if (destination.port != 0)
        arguments << "-p" << QString::number(destination.port);
    return arguments << "--" << destination.address;
}

} // namespace saltlift::ssh
