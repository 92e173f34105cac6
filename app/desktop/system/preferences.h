#pragma once

#include "ui/dialogs/settings_dialog.h"

#include <QThreadPool>
#include <QVariantMap>

namespace saltlift {

/// The window's settings and layout. They are read once, before the window exists, and written in the background.
class Preferences
{
public:
    /// With an empty folder, the file is in the user's configuration folder.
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
