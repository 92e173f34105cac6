#include "app/report/webhook/webhook.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace saltlift {

namespace {

constexpr int maxRedirects = 3;
constexpr qsizetype maxAddressLength = 4096;

bool sameOrigin(const QUrl &one, const QUrl &other)
{
    const int usualPort = one.scheme() == "https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host() && one.port(usualPort) == other.port(usualPort);
}

// Qt's error texts are not used, because they quote the address, which is a secret.
QString causeOf(QNetworkReply::NetworkError error)
{
    switch (error) {
    case QNetworkReply::ConnectionRefusedError: return Webhook::tr("the server refused the connection");
    case QNetworkReply::RemoteHostClosedError: return Webhook::tr("the server closed the connection");
    case QNetworkReply::HostNotFoundError: return Webhook::tr("the server's name was not found");
    case QNetworkReply::SslHandshakeFailedError: return Webhook::tr("TLS failed, or the certificate is not trusted");
    default: return Webhook::tr("network error %1").arg(static_cast<int>(error));
    }
}

// Retry-After is a number of seconds, or a date.
Seconds pauseAskedFor(const QNetworkReply &reply)
{
    const QString text = QString::fromLatin1(reply.rawHeader("Retry-After")).trimmed();
    const QDateTime date = QDateTime::fromString(QString(text).replace("GMT", "+0000"), Qt::RFC2822Date);
    const qint64 seconds = date.isValid() ? QDateTime::currentDateTimeUtc().secsTo(date) + 1 : text.toLongLong();
    return Seconds(std::clamp<qint64>(seconds, 0, std::numeric_limits<int>::max()));
}

} // namespace

Webhook::Webhook(QUrl address, WebhookForm form, QObject *parent)
    : QObject(parent), m_address(std::move(address)), m_form(form)
{
    m_deadline.setSingleShot(true);
    m_nextAttempt.setSingleShot(true);
    m_nextAttempt.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, [this] { retry(tr("the server did not answer in time")); });
    connect(&m_nextAttempt, &QTimer::timeout, this, [this] {
        ++m_attempts;
        m_redirects = 0;
        m_deadline.start(m_limits.attempt);
        post(m_address);
    });
}

Webhook::~Webhook()
{
    dropReply();
}

Result<QUrl> Webhook::parseAddress(const QString &text)
{
    const QUrl url(text.size() > maxAddressLength ? QString() : text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http"))
        return Error{ErrorId::BadWebhook,
                     tr("The webhook's address is not valid. It must begin with https:// or http://, name a server and "
                        "have no spaces.")};
    return url;
}

void Webhook::send(const Notice &notice)
{
    m_bodies << webhookBody(notice, m_form);
    if (m_bodies.size() == 1) {
        m_nextAttempt.start(0);
    } else if (m_bodies.size() > m_limits.waiting + 1) {
        m_bodies.removeAt(1);
        emit failed(tr("A notice was dropped, because too many wait for the webhook."));
    }
}

void Webhook::post(const QUrl &url)
{
    dropReply();
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setHeader(QNetworkRequest::UserAgentHeader, "Saltlift");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    m_reply = m_network->post(request, m_bodies.first());
    // Only the status matters, so the body is never waited for, however long it is.
    m_reply->setReadBufferSize(4096);
    connect(m_reply, &QNetworkReply::metaDataChanged, this, &Webhook::handleReply);
    connect(m_reply, &QNetworkReply::finished, this, &Webhook::handleReply);
}

void Webhook::handleReply()
{
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QString answer = tr("the server answered with status %1").arg(status);
    if (status < 200) {
        if (m_reply->isFinished())
            retry(causeOf(m_reply->error()));
    } else if (status < 300) {
        finish({});
    } else if (status < 400) {
        // The other redirects ask for a GET, which would lose the notice and look like success.
        const QUrl target = m_reply->url().resolved(QUrl::fromEncoded(m_reply->rawHeader("Location")));
        if ((status == 307 || status == 308) && sameOrigin(m_address, target) && ++m_redirects <= maxRedirects)
            post(target);
        else
            finish(tr("the server redirects to where Saltlift does not follow; set the final address"));
    } else if (status == 408 || status == 429 || status >= 500) {
        if (const Seconds pause = pauseAskedFor(*m_reply); pause > m_limits.longestPause)
            finish(tr("%1, and asks for a wait of %2 s").arg(answer).arg(pause.count()));
        else
            retry(answer, pause);
    } else {
        finish(answer);
    }
}

void Webhook::dropReply()
{
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        // The abort is queued, because Qt still uses the reply after the reply's own signal returns.
        QMetaObject::invokeMethod(reply, &QNetworkReply::abort, Qt::QueuedConnection);
        reply->deleteLater();
    }
}

void Webhook::retry(const QString &cause, std::chrono::milliseconds leastPause)
{
    if (m_attempts >= m_limits.attempts) {
        finish(cause);
        return;
    }
    dropReply();
    m_deadline.stop();
    m_nextAttempt.start(std::max(leastPause, m_limits.pause * (1 << (m_attempts - 1))));
}

void Webhook::finish(const QString &problem)
{
    dropReply();
    m_deadline.stop();
    m_attempts = 0;
    m_bodies.removeFirst();
    if (!isIdle())
        m_nextAttempt.start(0);
    if (!problem.isEmpty())
        emit failed(tr("The webhook did not get a notice: %1.").arg(problem));
    if (isIdle())
        emit idle();
}

} // namespace saltlift
