#include "app/desktop/system/desktop_bus.h"

#include "models/base/text.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QDBusUnixFileDescriptor>
#include <QGuiApplication>

namespace saltlift {

namespace {

constexpr int busTimeoutMs = 3000;

} // namespace

std::optional<Error> notifyDesktop(const QString &title, const QString &text, bool urgent)
{
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications", "Notify");
    const QString id = QGuiApplication::desktopFileName();
    const QVariantMap hints{{"desktop-entry", id}, {"urgency", QVariant::fromValue<uchar>(urgent ? 2 : 1)}};
    // The notification server reads the body as markup, and the summary as plain text.
    call << QStringLiteral("Saltlift") << 0U << id << printableLine(title) << printable(text).toHtmlEscaped()
         << QStringList() << hints << -1;
    const QDBusReply<uint> reply = QDBusConnection::sessionBus().call(call, QDBus::Block, busTimeoutMs);
    return reply.isValid() ? std::nullopt : std::optional(Error{ErrorId::NoNotifications, reply.error().message()});
}

Result<std::shared_ptr<void>> inhibitSleep(const QString &reason)
{
    QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                                       "org.freedesktop.login1.Manager", "Inhibit");
    call << QStringLiteral("sleep:idle") << QStringLiteral("Saltlift") << reason << QStringLiteral("block");
    const QDBusReply<QDBusUnixFileDescriptor> reply =
        QDBusConnection::systemBus().call(call, QDBus::Block, busTimeoutMs);
    if (!reply.isValid())
        return Error{ErrorId::NoInhibitor, reply.error().message()};
    return std::shared_ptr<void>(std::make_shared<QDBusUnixFileDescriptor>(reply.value()));
}

} // namespace saltlift
