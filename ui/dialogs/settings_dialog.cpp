#include "ui/dialogs/settings_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace saltlift {

SettingsDialog::SettingsDialog(const Settings &settings, QWidget *parent)
    : FormDialog(tr("Settings"), {}, parent), m_appearance(addField<QComboBox>(tr("&Appearance:"), "appearance")),
      m_scan(addSwitch({}, "scanOnOpening", tr("&Scan a fleet when it opens"), settings.scanOnOpening)),
      m_awake(addSwitch({}, "stayAwake", tr("&Keep this machine awake during a run"), settings.stayAwake)),
      m_terminal(addField<QLineEdit>(tr("&Terminal:"), "terminal")),
      m_notices(addSwitch(tr("Notifications:"), "desktopNotices", tr("On the &desktop, when a run ends or needs you"),
                          settings.desktopNotices)),
      m_webhook(addField<QComboBox>(tr("&Webhook:"), "webhook")),
      m_address(addField<QLineEdit>(tr("Webhook add&ress:"), "webhookAddress"))
{
    m_appearance->addItems({tr("As the desktop"), tr("Light"), tr("Dark")});
    m_appearance->setCurrentIndex(static_cast<int>(settings.appearance));
    m_terminal->setText(settings.terminal);
    m_terminal->setPlaceholderText(tr("The first one found, or such as konsole -e"));
    m_webhook->addItems({tr("None"), tr("Plain JSON"), tr("Slack or Mattermost")});
    m_webhook->setCurrentIndex(!settings.webhook ? 0 : settings.webhookForChat ? 2 : 1);
    m_address->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    m_address->setPlaceholderText(settings.webhook ? tr("In the keychain; type to replace it")
                                                   : tr("https://…, kept in the keychain"));

    QPushButton *test = namedButton(tr("Send a t&est"), "testWebhook");
    test->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form()->addRow(QString(), test);
    form()->addRow(m_testResult);
    connect(test, &QPushButton::clicked, this, &SettingsDialog::testWanted);
    const auto follow = [this, test] {
        m_address->setEnabled(m_webhook->currentIndex() > 0);
        test->setEnabled(m_webhook->currentIndex() > 0);
    };
    connect(m_webhook, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

QCheckBox *SettingsDialog::addSwitch(const QString &caption, const QString &name, const QString &text, bool on)
{
    auto *box = addField<QCheckBox>(caption, name);
    box->setText(text);
    box->setChecked(on);
    return box;
}

Settings SettingsDialog::settings() const
{
    return {.appearance = static_cast<Appearance>(m_appearance->currentIndex()),
            .scanOnOpening = m_scan->isChecked(),
            .desktopNotices = m_notices->isChecked(),
            .stayAwake = m_awake->isChecked(),
            .terminal = m_terminal->text().trimmed(),
            .webhook = m_webhook->currentIndex() > 0,
            .webhookForChat = m_webhook->currentIndex() == 2};
}

QString SettingsDialog::webhookAddress() const
{
    return m_address->text().trimmed();
}

void SettingsDialog::showTestResult(Tone tone, const QString &text)
{
    m_testResult->say(tone, text);
    showProblem({});
}

} // namespace saltlift
