#include "app/desktop/system/notice_controller.h"

#include "app/desktop/system/desktop_bus.h"
#include "app/report/webhook/webhook_address.h"
#include "ui/dialogs/prompts.h"

#include <QApplication>

namespace saltlift {

namespace {

WebhookForm webhookFormOf(const Settings &settings)
{
    return settings.webhookForChat ? WebhookForm::Slack : WebhookForm::Json;
}

} // namespace

NoticeController::NoticeController(const DesktopParts &parts, RunController &runs) : Controller(parts)
{
    window.acts().on(Act::Settings, this, &NoticeController::editSettings);
    connect(&runs, &RunController::drivingChanged, this, &NoticeController::stayAwake);
    connect(&runs.changes(), &ChangeController::happened, this, [this](const RunState &run, const Event &event) {
        if (const std::optional<Notice> notice = noticeFor(run, event))
            announce(*notice);
    });
    if (!preferences.settings().webhook)
        return;
    loadWebhookAddress(this, [this](const Result<QUrl> &address) {
        m_address = address ? *address : QUrl();
        makeWebhook();
        if (!m_webhook)
            window.banners().post("webhook", Tone::Warning,
                                  tr("The webhook's address is not in the keychain, so nothing will be sent to it."),
                                  tr("Settings…"), [this] { editSettings(); });
    });
}

void NoticeController::announce(const Notice &notice)
{
    if (m_webhook)
        m_webhook->send(notice);
    QApplication::alert(&window);
    if (!preferences.settings().desktopNotices)
        return;
    const bool urgent = notice.kind != Notice::Kind::Finished || notice.counts.failed > 0;
    // A missing notification service is not an error, because the window shows the same information.
    backend.runInPool(
        this, [notice, urgent] { return notifyDesktop(notice.title, notice.text, urgent); },
        [](const std::optional<Error> &) {});
}

void NoticeController::stayAwake(bool driving)
{
    m_sleepInhibitor.reset();
    if (!driving || !preferences.settings().stayAwake)
        return;
    backend.runInPool(
        this, [reason = tr("A run is in progress")] { return inhibitSleep(reason); },
        [this](const Result<std::shared_ptr<void>> &lock) {
            if (!lock)
                window.say(tr("Saltlift cannot keep this machine awake. If it sleeps, the run waits for it."));
            else if (window.isDriving())
                m_sleepInhibitor = *lock;
        });
}

Result<QUrl> NoticeController::addressIn(const SettingsDialog &dialog) const
{
    if (!dialog.webhookAddress().isEmpty())
        return Webhook::parseAddress(dialog.webhookAddress());
    if (m_address.isEmpty())
        return Error{ErrorId::BadWebhook, tr("The webhook needs an address.")};
    return m_address;
}

void NoticeController::editSettings()
{
    auto *dialog = new SettingsDialog(preferences.settings(), &window);
    dialog->setValidator([this, dialog] {
        const Result<QUrl> address = dialog->settings().webhook ? addressIn(*dialog) : QUrl();
        if (address)
            apply(dialog->settings(), *address);
        return address ? QString() : address.error().message;
    });
    connect(dialog, &SettingsDialog::testWanted, this, [this, dialog] { sendTest(dialog); });
    present(dialog);
}

void NoticeController::sendTest(SettingsDialog *dialog)
{
    const Result<QUrl> address = addressIn(*dialog);
    if (!address)
        return dialog->showTestResult(Tone::Error, address.error().message);
    auto *webhook = new Webhook(*address, webhookFormOf(dialog->settings()), dialog);
    webhook->setLimits({.attempts = 1});
    const auto delivered =
        connect(webhook, &Webhook::idle, dialog, [dialog] { dialog->showTestResult(Tone::Good, tr("Delivered.")); });
    connect(webhook, &Webhook::failed, dialog, [dialog, delivered](const QString &message) {
        disconnect(delivered);
        dialog->showTestResult(Tone::Error, message);
    });
    dialog->showTestResult(Tone::Busy, tr("Sending…"));
    webhook->send({.time = QDateTime::currentDateTimeUtc(),
                   .title = tr("A test from Saltlift"),
                   .text = tr("No run has taken place.")});
}

void NoticeController::apply(const Settings &settings, const QUrl &address)
{
    const Settings before = preferences.settings();
    preferences.setSettings(settings);
    if (settings.appearance != before.appearance)
        applyAppearance(settings.appearance);
    if (settings.stayAwake != before.stayAwake)
        stayAwake(window.isDriving());
    if (address == m_address && settings.webhookForChat == before.webhookForChat)
        return;

    window.banners().withdraw("webhook");
    m_address = address;
    makeWebhook();
    if (address.isEmpty()) {
        forgetWebhookAddress(this, [this](const std::optional<Error> &error) {
            if (error && error->id != ErrorId::NoKeychain)
                failed(error);
        });
        return;
    }
    saveWebhookAddress(address, this, [this](const std::optional<Error> &error) {
        if (error)
            window.banners().post(
                "webhook", Tone::Note,
                tr("The webhook's address is kept only until Saltlift closes. %1").arg(error->message));
    });
}

void NoticeController::makeWebhook()
{
    m_webhook.reset();
    if (m_address.isEmpty())
        return;
    m_webhook = std::make_unique<Webhook>(m_address, webhookFormOf(preferences.settings()));
    connect(m_webhook.get(), &Webhook::failed, this,
            [this](const QString &message) { window.banners().post("webhook", Tone::Warning, message); });
}

} // namespace saltlift
