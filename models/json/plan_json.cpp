#include "models/json/plan_json.h"

#include "models/base/tr.h"
#include "models/fleet/address.h"
#include "models/json/plan_fields.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSet>
#include <QStringDecoder>

namespace saltlift {

namespace {

// An editor may have saved the file with a byte order mark, or as UTF-16.
QByteArray planAsUtf8(const QByteArray &content)
{
    const auto encoding = QStringConverter::encodingForData(content, u'{');
    return encoding ? QString(QStringDecoder(*encoding).decode(content)).toUtf8() : content;
}

} // namespace

std::optional<QString> inconsistency(const Plan &plan)
{
    if (const auto error = validate(plan.options))
        return error->message;
    if (std::ranges::any_of(plan.rebootLimits, [](int limit) { return limit < 1; }))
        return Tr::tr("At least one host must be allowed at once.");
    QSet<QString> names;
    QSet<QString> unplaced;
    Hosts hosts = plan.witnesses;
    for (const PlannedHost &planned : plan.hosts) {
        hosts << planned.host;
        if (planned.intent == Intent::Change)
            unplaced << planned.host.name;
    }
    for (const Host &host : hosts) {
        if (const auto error = validateHost(host))
            return error->message;
        if (names.contains(host.name))
            return Tr::tr("%1 is listed twice.").arg(host.name);
        names << host.name;
    }
    for (const Wave &wave : plan.waves) {
        for (const QString &name : wave.hosts) {
            if (!unplaced.remove(name))
                return Tr::tr("%1 is in two waves, or is not a host that changes.").arg(name);
        }
    }
    if (!unplaced.isEmpty())
        return Tr::tr("%1 is in no wave.").arg(*unplaced.begin());
    return std::nullopt;
}

// A host at a time: as one document, a large plan takes several times its size in memory.
QByteArray planToJson(const Plan &plan)
{
    Plan head = plan;
    head.hosts = {};
    QJsonObject object = json::encode(head).toObject();
    object.insert("saltlift_plan", planFormat);
    QByteArray text = QJsonDocument(object).toJson().trimmed().chopped(2) + ",\n    \"hosts\": [";
    const char *separator = "\n";
    for (const PlannedHost &planned : plan.hosts) {
        text += std::exchange(separator, ",\n");
        text +=
            "        " + QJsonDocument(json::encode(planned).toObject()).toJson().trimmed().replace('\n', "\n        ");
    }
    text += "\n    ]\n}\n";
    return text;
}

Result<Plan> planFromJson(const QByteArray &content, const QString &source)
{
    const auto bad = [](const QString &place, const QString &cause) {
        return Error{QStringLiteral("bad-plan"), place + ": " + cause};
    };
    if (content.size() > largestPlanFile)
        return bad(source, Tr::tr("A plan may be at most %1 MiB.").arg(largestPlanFile >> 20));
    const QByteArray text = planAsUtf8(content);
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        return bad(source + ':' + QString::number(text.left(error.offset).count('\n') + 1), error.errorString());
    const int format = object.value("saltlift_plan").toInt();
    if (format < 1)
        return bad(source, Tr::tr("This is not a Saltlift plan."));
    if (format > planFormat)
        return bad(source, Tr::tr("A newer Saltlift wrote this plan (format %1). Open it with that one.").arg(format));

    Plan plan;
    if (QString path; !json::decode(object, plan, path))
        return bad(source, Tr::tr("The value at %1 is not one that a plan can have.").arg(path));
    if (const auto cause = inconsistency(plan))
        return bad(source, *cause);
    for (qsizetype index = 1; index < plan.hosts.size(); ++index)
        shareAlike(plan.hosts[index], plan.hosts.at(index - 1));
    return plan;
}

QString digest(const Plan &plan)
{
    return QString::fromLatin1(QCryptographicHash::hash(planToJson(plan), QCryptographicHash::Sha256).toHex());
}

} // namespace saltlift
