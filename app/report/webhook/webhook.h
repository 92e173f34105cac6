#pragma once

#include "app/report/webhook/webhook_body.h"

#include <QObject>
#include <QTimer>
#include <QUrl>

class QNetworkAccessManager;
class QNetworkReply;

namespace saltlift {

/// Posts notices to one address, in order, from its thread's event loop. The address is a secret: no message has it.
class Webhook : public QObject
{
    Q_OBJECT

public:
    struct Limits {
        std::chrono::milliseconds attempt = Seconds(10);      ///< From the name lookup to the answer's status.
        std::chrono::milliseconds pause = Seconds(2);         ///< Before the second attempt; it doubles each time.
        std::chrono::milliseconds longestPause = Seconds(60); ///< A server that asks for more has refused the notice.
        int attempts = 3;
        qsizetype waiting = 20; ///< Past this many notices, the oldest that is not in progress is dropped.
    };

    Webhook(QUrl address, WebhookForm form, QObject *parent = nullptr);
    ~Webhook() override;

    /// Fails with BadWebhook.
    static Result<QUrl> parseAddress(const QString &text);

    void setLimits(const Limits &limits) { m_limits = limits; }
    /// Returns at once.
    void send(const Notice &notice);
    bool isIdle() const { return m_bodies.isEmpty(); }

signals:
    /// Every notice has been delivered or given up.
    void idle();
    /// A notice was given up.
    void failed(const QString &message);

private:
    void post(const QUrl &url);
    void handleReply();
    void dropReply();
    void retry(const QString &cause, std::chrono::milliseconds leastPause = {});
    void finish(const QString &problem);

    QUrl m_address;
    WebhookForm m_form;
    Limits m_limits;
    QList<QByteArray> m_bodies; ///< The first is in progress.
    int m_attempts = 0;
    int m_redirects = 0;
    QNetworkAccessManager *m_network = nullptr;
    QNetworkReply *m_reply = nullptr;
    QTimer m_deadline{this};
    QTimer m_nextAttempt{this};
};

} // namespace saltlift
