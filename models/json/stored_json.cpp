#include "models/json/stored_json.h"

#include "models/json/event_fields.h"
#include "models/json/plan_fields.h"

#include <QJsonDocument>

namespace saltlift {

template <>
inline constexpr std::array enumIds<AccessFault>{"unreachable",      "auth-failed",  "host-key-unknown",
                                                 "host-key-changed", "no-privilege", "minion-silent",
                                                 "minion-not-root",  "cmd-disabled"};

// The key that a host offered is not stored, because the operator may only trust a key that was just seen.
template <>
struct json::Fields<AccessError> {
    static void visit(const auto &field)
    {
        field("fault", &AccessError::fault);
        field("message", &AccessError::message);
        field("open_job", &AccessError::openJob);
    }
};

template <>
struct json::Fields<ScanResult> {
    static void visit(const auto &field)
    {
        field("time", &ScanResult::time);
        field("error", &ScanResult::error);
        field("user", &ScanResult::user);
        field("port", &ScanResult::port);
        field("hearing", &ScanResult::ping);
        field("answered", &ScanResult::answered);
        field("bus_error", &ScanResult::busError);
        field("carries_answers", &ScanResult::carriesAnswers);
        field("lacks_grains", &ScanResult::lacksGrains);
        field("route", &ScanResult::route);
        field("publishes_nothing", &ScanResult::publishesNothing);
        field("node_groups", &ScanResult::nodeGroups);
    }
};

namespace {

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue parsedJson(const QByteArray &content)
{
    const QJsonDocument document = QJsonDocument::fromJson(content);
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue();
}

template <typename T>
std::optional<T> decodedJson(const QJsonValue &encoded)
{
    T value;
    QString path;
    return json::decode(encoded, value, path) ? std::optional<T>(std::move(value)) : std::nullopt;
}

} // namespace

QByteArray eventToJson(const Event &event)
{
    QJsonObject object = json::encode<events::Any>(event).toObject();
    object.insert("time", json::encode(event.time));
    return compactJson(object);
}

std::optional<Event> eventFromJson(const QByteArray &content)
{
    const QJsonValue object = parsedJson(content);
    auto what = decodedJson<events::Any>(object);
    const auto time = object["time"].isString() ? decodedJson<QDateTime>(object["time"]) : QDateTime();
    return what && time ? std::optional(Event(std::move(*what), *time)) : std::nullopt;
}

QByteArray scanResultToJson(const ScanResult &scanResult)
{
    QJsonObject object = json::encode(scanResult).toObject();
    if (scanResult.facts)
        object.insert("facts", json::encode(*scanResult.facts));
    return compactJson(object);
}

std::optional<ScanResult> scanResultFromJson(const QByteArray &content)
{
    const QJsonValue object = parsedJson(content);
    auto scanResult = decodedJson<ScanResult>(object);
    if (auto facts = decodedJson<Facts>(object["facts"]); scanResult && facts)
        scanResult->facts = std::make_shared<const Facts>(std::move(*facts));
    return scanResult;
}

QByteArray optionsToJson(const PlanOptions &options)
{
    return compactJson(json::encodeOptions(options));
}

std::optional<PlanOptions> optionsFromJson(const QByteArray &content)
{
    return decodedJson<PlanOptions>(parsedJson(content));
}

QByteArray changeToJson(const Change &change)
{
    return compactJson(json::encode(change).toObject());
}

std::optional<Change> changeFromJson(const QByteArray &content)
{
    return decodedJson<Change>(parsedJson(content));
}

QByteArray hostsToJson(const Hosts &hosts)
{
    return compactJson({{"hosts", json::encode(hosts)}});
}

std::optional<Hosts> hostsFromJson(const QByteArray &content)
{
    return decodedJson<Hosts>(parsedJson(content)["hosts"]);
}

} // namespace saltlift
