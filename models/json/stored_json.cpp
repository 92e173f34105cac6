#include "models/json/stored_json.h"

#include "models/json/event_fields.h"
#include "models/json/plan_fields.h"

#include <QJsonDocument>

namespace saltlift {

template <>
inline constexpr std::array enumIds<AccessFault>{"unreachable",      "auth-failed",  "host-key-unknown",
                                                 "host-key-changed", "no-privilege", "minion-silent",
                                                 "minion-not-root",  "cmd-disabled"};

// An offered key is not kept: only one that was seen just now may be trusted.
template <>
struct json::Fields<AccessError> {
    static void visit(const auto &field)
    {
        field("fault", &AccessError::fault);
        field("message", &AccessError::message);
        field("open_job", &AccessError::openJob, Added());
    }
};

template <>
struct json::Fields<Sighting> {
    static void visit(const auto &field)
    {
        field("time", &Sighting::time);
        field("error", &Sighting::error);
        field("user", &Sighting::user);
        field("port", &Sighting::port);
        field("hearing", &Sighting::ping);
        field("answered", &Sighting::answered);
        field("bus_error", &Sighting::busError);
        field("carries_answers", &Sighting::carriesAnswers);
        field("lacks_grains", &Sighting::lacksGrains, Added());
        field("route", &Sighting::route, Added());
        field("publishes_nothing", &Sighting::publishesNothing, Added());
        field("node_groups", &Sighting::nodeGroups, Added());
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
    return compactJson(json::encode(event).toObject());
}

std::optional<Event> eventFromJson(const QByteArray &content)
{
    return decodedJson<Event>(parsedJson(content));
}

QByteArray sightingToJson(const Sighting &sighting)
{
    QJsonObject object = json::encode(sighting).toObject();
    if (sighting.facts)
        object.insert("facts", json::encode(*sighting.facts));
    return compactJson(object);
}

std::optional<Sighting> sightingFromJson(const QByteArray &content)
{
    const QJsonValue object = parsedJson(content);
    auto sighting = decodedJson<Sighting>(object);
    if (auto facts = decodedJson<Facts>(object["facts"]); sighting && facts)
        sighting->facts = std::make_shared<const Facts>(std::move(*facts));
    return sighting;
}

QByteArray optionsToJson(const PlanOptions &options)
{
    return compactJson(json::encodeOptions(options));
}

std::optional<PlanOptions> optionsFromJson(const QByteArray &content)
{
    return decodedJson<PlanOptions>(parsedJson(content));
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
