#include "app/transport/ssh/config/ssh_settings.h"

#include "app/transport/ssh/wording.h"

#include <QHash>
#include <QRegularExpression>

namespace saltlift::ssh {

namespace {

// ssh prints these unquoted, so a space starts another path only where an absolute one follows.
QStringList splitPaths(const QString &list)
{
    static const QRegularExpression gap(QStringLiteral(" (?=[/~])"));
    return list.split(gap, Qt::SkipEmptyParts);
}

} // namespace

Result<SshSettings, Message> parseSshSettings(const QByteArray &output)
{
    QHash<QByteArray, QStringList> values;
    for (const QByteArray &line : output.split('\n')) {
        if (const qsizetype gap = line.indexOf(' '); gap > 0)
            values[line.left(gap).toLower()] << QString::fromLocal8Bit(line.mid(gap + 1));
    }
    const auto value = [&](const char *key) { return values.value(key).value(0); };
    const auto unlessNone = [&](const char *key) { return value(key) == u"none" ? QString() : value(key); };
    const auto isOn = [&](const char *key) { return value(key) == u"yes" || value(key) == u"true"; };
    const auto isOff = [&](const char *key) { return value(key) == u"no" || value(key) == u"false"; };

    SshSettings settings{
        .hostName = value("hostname"),
        .user = value("user"),
        .port = value("port").toInt(),
        .addressFamily = value("addressfamily"),
        .bindAddress = value("bindaddress"),
        .proxyJump = unlessNone("proxyjump"),
        .proxyCommand = unlessNone("proxycommand"),
        .hostKeyAlias = value("hostkeyalias"),
        .userKnownHosts = splitPaths(unlessNone("userknownhostsfile")),
        .globalKnownHosts = splitPaths(unlessNone("globalknownhostsfile")),
        .revokedHostKeys = unlessNone("revokedhostkeys"),
        .hashKnownHosts = isOn("hashknownhosts"),
        .acceptsNewKeys = isOff("stricthostkeychecking") || value("stricthostkeychecking") == u"accept-new",
        .identityFiles = values.value("identityfile"),
        .certificateFiles = values.value("certificatefile"),
        .identityAgent = value("identityagent"),
        .identitiesOnly = isOn("identitiesonly"),
        .keyExchanges = value("kexalgorithms").toLatin1(),
        .ciphers = value("ciphers").toLatin1(),
        .macs = value("macs").toLatin1(),
        .hostKeyAlgorithms = value("hostkeyalgorithms").toLatin1(),
        .userKeyAlgorithms = (value("pubkeyacceptedalgorithms") + value("pubkeyacceptedkeytypes")).toLatin1(),
        .leastRsaBits = value("requiredrsasize").toInt(),
    };
    if (settings.hostName.isEmpty() || settings.user.isEmpty() || settings.port < 1 || settings.port > 65535)
        return MESSAGE("ssh-settings-incomplete", "ssh -G named no host, user or port");

    settings.identityFiles.removeAll(u"none");
    settings.loginMethods = value("preferredauthentications").split(',', Qt::SkipEmptyParts);
    if (settings.loginMethods.isEmpty())
        settings.loginMethods = QStringList{"publickey", "keyboard-interactive", "password"};
    if (isOff("pubkeyauthentication"))
        settings.loginMethods.removeAll(u"publickey");
    if (isOff("kbdinteractiveauthentication"))
        settings.loginMethods.removeAll(u"keyboard-interactive");
    if (isOff("passwordauthentication"))
        settings.loginMethods.removeAll(u"password");
    return settings;
}

} // namespace saltlift::ssh
