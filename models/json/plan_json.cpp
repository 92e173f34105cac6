#include "models/json/plan_json.h"

#include "models/base/tr.h"
#include "models/host/address.h"
#include "models/json/plan_fields.h"
#include "models/json/plan_migration.h"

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

constexpr QByteArrayView hostListStart = ",\"hosts\":[\n";

QJsonObject withoutHosts(Plan plan)
{
    plan.hosts = {};
    QJsonObject object = json::encode(plan).toObject();
    object.insert("saltlift_plan", planFormat);
    return object;
}

std::optional<Plan> readLineByLine(const QByteArray &text)
{
    qsizetype start = text.indexOf(hostListStart);
    const QJsonObject head = QJsonDocument::fromJson(text.first(std::max<qsizetype>(start, 0)) + '}').object();
    Plan plan;
    QString path;
    if (head.value("saltlift_plan") != planFormat || !text.endsWith("\n]}") || !json::decode(head, plan, path))
        return std::nullopt;
    plan.hosts.reserve(text.count('\n'));
    start += hostListStart.size();
    for (qsizetype end = 0; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
        const QByteArray line = text.sliced(start, end - start - (text.at(end - 1) == ',' ? 1 : 0));
        const QJsonDocument host = QJsonDocument::fromJson(line);
        if (!host.isObject() || !json::decode(host.object(), plan.hosts.emplaceBack(), path))
            return std::nullopt;
        if (plan.hosts.size() > 1)
            shareEqualMembers(plan.hosts.last(), plan.hosts.at(plan.hosts.size() - 2));
    }
    return inconsistency(plan) ? std::nullopt : std::optional(plan);
}

// Writes one host at a time, because a large plan as one document takes several times its size in memory.
void writePlan(const QJsonObject &head, const auto &hosts, const auto &write)
{
    write(QJsonDocument(head).toJson().trimmed().chopped(2) + ",\n    \"hosts\": [");
    const char *separator = "\n        ";
    for (const auto &host : hosts) {
        write(std::exchange(separator, ",\n        "));
        write(QJsonDocument(json::encode(host).toObject()).toJson().trimmed().replace('\n', "\n        "));
    }
    write("\n    ]\n}\n");
}

QString digestOf(const QJsonObject &head, const auto &hosts)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    writePlan(head, hosts, [&hash](const QByteArray &piece) { hash.addData(piece); });
    return QString::fromLatin1(hash.result().toHex());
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
    Hosts hosts = plan.queriedHosts;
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

QByteArray planToJson(const Plan &plan)
{
    QByteArray text;
    writePlan(withoutHosts(plan), plan.hosts, [&text](const QByteArray &piece) { text += piece; });
    return text;
}

QByteArray planToLines(const Plan &plan)
{
    QByteArray text = QJsonDocument(withoutHosts(plan)).toJson(QJsonDocument::Compact).chopped(1).append(hostListStart);
    for (const PlannedHost &planned : plan.hosts) {
        text += QJsonDocument(json::encode(planned).toObject()).toJson(QJsonDocument::Compact);
        text += &planned == &plan.hosts.last() ? "\n" : ",\n";
    }
    return text += "]}";
}

Result<Plan> planFromJson(const QByteArray &content, const QString &source)
{
    const auto badPlan = [](const QString &place, const QString &cause) {
        return Error{ErrorId::BadPlan, place + ": " + cause};
    };
    if (content.size() > largestPlanFile)
        return badPlan(source, Tr::tr("A plan may be at most %1 MiB.").arg(largestPlanFile >> 20));
    if (auto plan = readLineByLine(content))
        return *plan;
    const QByteArray text = planAsUtf8(content);
    QJsonParseError error{};
    QJsonObject object = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        return badPlan(source + ':' + QString::number(text.left(error.offset).count('\n') + 1), error.errorString());
    const int format = object.value("saltlift_plan").toInt();
    if (format < 1)
        return badPlan(source, Tr::tr("This is not a Saltlift plan."));
    if (format > planFormat)
        return badPlan(source,
                       Tr::tr("A newer Saltlift wrote this plan (format %1). Open it with that one.").arg(format));

    Plan plan;
    if (format == 1) {
        // Existing reports identify the plan by the digest of its file in format 1.
        QJsonObject head = object;
        const QJsonArray hosts = head.take("hosts").toArray();
        plan.fileDigest = digestOf(head, hosts);
        object = planOfFormat2(object);
    }
    if (QString path; !json::decode(object, plan, path))
        return badPlan(source, Tr::tr("The value at %1 is not one that a plan can have.").arg(path));
    if (const auto cause = inconsistency(plan))
        return badPlan(source, *cause);
    for (qsizetype index = 1; index < plan.hosts.size(); ++index)
        shareEqualMembers(plan.hosts[index], plan.hosts.at(index - 1));
    return plan;
}

QString digest(const Plan &plan)
{
    return plan.fileDigest.isEmpty() ? digestOf(withoutHosts(plan), plan.hosts) : plan.fileDigest;
}

} // namespace saltlift
