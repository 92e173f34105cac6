#pragma once

#include "ui/style/theme.h"
#include "ui/widgets/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace saltlift {

struct Settings {
    Appearance appearance = Appearance::System;
    bool scanOnOpening = true;
    bool desktopNotices = true;
    bool stayAwake = true;
    QString terminal; ///< A command that takes a program and its arguments; empty to look for one.
    bool webhook = false;
    bool webhookForChat = false;
};

class SettingsDialog : public FormDialog
{
    Q_OBJECT

public:
    SettingsDialog(const Settings &settings, QWidget *parent);

    Settings settings() const;
    /// Empty to keep the one in the keychain, which is never shown.
    QString webhookAddress() const;
    void showTestResult(Tone tone, const QString &text);

signals:
    void testWanted();

private:
    QCheckBox *addSwitch(const QString &caption, const QString &name, const QString &text, bool on);

    QComboBox *m_appearance;
    QCheckBox *m_scan;
    QCheckBox *m_awake;
    QLineEdit *m_terminal;
    QCheckBox *m_notices;
    QComboBox *m_webhook;
    QLineEdit *m_address;
    ToneLine *m_testResult = new ToneLine("testResult");
};

} // namespace saltlift
