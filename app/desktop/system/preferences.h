#pragma once

#include "ui/dialogs/settings_dialog.h"

#include <QThreadPool>
#include <QVariantMap>

namespace saltlift {

/// What the window remembers. It is read once, before there is a window, and written in the background.
class Preferences
{
public:
    /// With no folder, in the user's configuration.
    explicit Preferences(const QString &folder);

    Settings settings() const;
    void setSettings(const Settings &settings);
    QVariantMap layout() const { return m_values.value("window/layout").toMap(); }
    void setLayout(const QVariantMap &layout) { store({{"window/layout", layout}}); }
    QString lastFleet() const { return m_values.value("window/fleet").toString(); }
    void setLastFleet(const QString &name) { store({{"window/fleet", name}}); }

private:
    void store(const QVariantMap &values);

    QString m_path;
    QVariantMap m_values;
    QThreadPool m_writer;
};

} // namespace saltlift
