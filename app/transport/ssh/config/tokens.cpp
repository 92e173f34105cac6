#include "app/transport/ssh/config/tokens.h"

#include "app/transport/ssh/config/local_user.h"
#include "models/base/text.h"

#include <QCryptographicHash>
#include <QSysInfo>

#include <unistd.h>

namespace saltlift::ssh {

namespace {

QString tokenValue(QChar token, const Endpoint &endpoint)
{
    switch (token.unicode()) {
    case 'C': {
        const QByteArray connection = expandTokens("%l%h%p%r", endpoint, TokenUse::Name).toUtf8();
        return QCryptographicHash::hash(connection, QCryptographicHash::Sha1).toHex();
    }
    case 'd': return LocalUser::get().mainThread;
    case 'h': return endpoint.hostName;
    case 'i': return QString::number(::getuid());
    case 'k': return endpoint.hostKeyAlias.isEmpty() ? endpoint.alias : endpoint.hostKeyAlias;
    case 'L': return QSysInfo::machineHostName().section('.', 0, 0);
    case 'l': return QSysInfo::machineHostName();
    case 'n': return endpoint.alias;
    case 'p': return QString::number(endpoint.port);
    case 'r': return endpoint.user;
    case 'u': return LocalUser::get().name;
    case '%': return token;
    default: return '%' + QString(token);
    }
}

} // namespace

QString expandTokens(const QString &text, const Endpoint &endpoint, TokenUse use)
{
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isVariable = use == TokenUse::Path && text[at] == '$' && text.mid(at + 1, 1) == u"{";
        if (const qsizetype end = isVariable ? text.indexOf('}', at) : -1; end > 0) {
            result += qEnvironmentVariable(text.mid(at + 2, end - at - 2).toLocal8Bit().constData());
            at = end;
        } else if (text[at] == '%' && at + 1 < text.size()) {
            const QString value = tokenValue(text[++at], endpoint);
            result += use == TokenUse::Command ? shellQuote(value) : value;
        } else {
            result += text[at];
        }
    }
    return use == TokenUse::Path ? LocalUser::expandTilde(result) : result;
}

} // namespace saltlift::ssh
