#include "app/report/webhook/webhook_body.h"

#include "app/report/json/document_object.h"
#include "app/report/json/json_documents.h"
#include "models/base/text.h"

#include <QJsonDocument>

namespace saltlift {

namespace {

// Slack and Mattermost have no escapes in common. So markup is replaced by a similar character, or is split by an
// invisible word joiner.
QString escapedForChat(const QString &text)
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
    return {
        {"text",
         QStringLiteral("Saltlift · %1\n```\n%2\n```").arg(escapedForChat(notice.title), escapedForChat(notice.text))},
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
        // The key is not "text", because a chat server that got this form by mistake would post that unescaped.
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
