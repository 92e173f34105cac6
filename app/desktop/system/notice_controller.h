#pragma once

#include "app/desktop/changes/run_controller.h"
#include "app/report/webhook/webhook.h"

namespace saltlift {

/// Sends notifications about runs, keeps the machine awake during them, and edits the settings.
class NoticeController : public Controller
{
    Q_OBJECT

public:
    NoticeController(const DesktopParts &parts, RunController &runs);

private:
    void announce(const Notice &notice);
    void stayAwake(bool driving);
    void editSettings();
    /// The address in the dialog, or else the stored one.
    Result<QUrl> addressIn(const SettingsDialog &dialog) const;
    void sendTest(SettingsDialog *dialog);
    void apply(const Settings &settings, const QUrl &address);
    void makeWebhook();

    QUrl m_address;
    std::unique_ptr<Webhook> m_webhook;
    std::shared_ptr<void> m_sleepInhibitor;
};

} // namespace saltlift
