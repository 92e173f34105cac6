#include "app/desktop/system/preferences.h"

#include <QSettings>
#include <QStandardPaths>

namespace saltlift {

template <>
inline constexpr std::array enumIds<Appearance>{"system", "light", "dark"};

Preferences::Preferences(const QString &folder)
    : m_path((folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) : folder) +
             "/window.ini")
{
    m_writer.setMaxThreadCount(1);
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString &key : file.allKeys())
        m_values.insert(key, file.value(key));
}

Settings Preferences::settings() const
{
    const Settings usual;
    return {.appearance = fromId<Appearance>(m_values.value("appearance").toString()).value_or(usual.appearance),
            .scanOnOpening = m_values.value("scanOnOpening", usual.scanOnOpening).toBool(),
            .desktopNotices = m_values.value("desktopNotices", usual.desktopNotices).toBool(),
            .stayAwake = m_values.value("stayAwake", usual.stayAwake).toBool(),
            .terminal = m_values.value("terminal").toString(),
            .webhook = m_values.value("webhook", usual.webhook).toBool(),
            .webhookForChat = m_values.value("webhookForChat", usual.webhookForChat).toBool()};
}

void Preferences::setSettings(const Settings &settings)
{
    store({{"appearance", idOf(settings.appearance)},
           {"scanOnOpening", settings.scanOnOpening},
           {"desktopNotices", settings.desktopNotices},
           {"stayAwake", settings.stayAwake},
           {"terminal", settings.terminal},
           {"webhook", settings.webhook},
           {"webhookForChat", settings.webhookForChat}});
}

void Preferences::store(const QVariantMap &values)
{
    m_values.insert(values);
    m_writer.start([path = m_path, values] {
        QSettings file(path, QSettings::IniFormat);
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            file.setValue(entry.key(), entry.value());
    });
}

} // namespace saltlift
