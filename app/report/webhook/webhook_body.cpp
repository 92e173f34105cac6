#include "app/report/webhook/webhook_body.h"

#include "app/report/json/document_object.h"
#include "app/report/json/json_documents.h"
#include "models/base/text.h"

#include <QJsonDocument>

namespace saltlift {

namespace {

// Slack and Mattermost share no escapes, so what either would act on gives way to a look-alike or is parted unseen.
QString inertInChat(const QString &text)
{
    return printable(text)
        .replace('`', '\'')
        .replace('<', u'‹')
        .replace('>', u'›')
        .replace('&', QStringLiteral("&\u2060"))
        .replace('@', QStringLiteral("@\u2060"))
        .replace(QStringLiteral("://"), QStringLiteral(":\u2060//"));
}

QJsonObject chatMessage(const Notice &notice)
{
    return {{"text",
             QStringLiteral("Saltlift · %1\n```\n%2\n```").arg(inertInChat(notice.title), inertInChat(notice.text))},
            {"unfurl_links", false},
            {"unfurl_media", false}};
}

QJsonObject plainMessage(const Notice &notice)
{
    return DocumentObject()
        .set("schema", documentSchema)
        .add("event", idOf(notice.kind))
        .add("run", notice.run)
        .add("ticket", notice.ticket)
        .add("time", notice.time)
        .add("title", notice.title)
        // Not "text": a chat server would post that as it is, if it got this form by mistake.
        .add("message", notice.text)
        .set("counts", QJsonObject{{"hosts", notice.counts.hosts},
                                   {"succeeded", notice.counts.succeeded},
                                   {"failed", notice.counts.failed},
                                   {"skipped", notice.counts.skipped}})
        .json();
}

} // namespace

QByteArray webhookBody(const Notice &notice, WebhookForm form)
{
    return QJsonDocument(form == WebhookForm::Slack ? chatMessage(notice) : plainMessage(notice))
        .toJson(QJsonDocument::Compact);
}

} // namespace saltlift
