#include "models/json/json_codec.h"
#include "models/options/option_table.h"

namespace saltlift::json {

namespace {

// "hooks.limit" is the key "limit" in the object "hooks". For a key with no dot, the object's name is empty.
std::pair<QLatin1String, QLatin1String> splitKey(const Option &option)
{
    const QLatin1String key(option.key);
    const qsizetype dot = key.indexOf(QLatin1Char('.'));
    return {key.first(std::max<qsizetype>(dot, 0)), key.sliced(dot + 1)};
}

} // namespace

void writeField(QJsonObject &object, QLatin1String key, const QJsonValue &value)
{
    if (!value.isNull() && value != QString() && value != QJsonArray())
        object.insert(key, value);
}

QJsonObject encodeOptions(PlanOptions options)
{
    QJsonObject all;
    for (const Option &option : optionsOf(options)) {
        const auto place = splitKey(option);
        QJsonObject object = place.first.isEmpty() ? all : all.value(place.first).toObject();
        std::visit([&](const auto *value) { writeField(object, place.second, encode(*value)); }, option.value);
        if (place.first.isEmpty())
            all = object;
        else
            all.insert(place.first, object);
    }
    return all;
}

bool decodeOptions(const QJsonValue &json, PlanOptions &options, QString &path)
{
    for (const Option &option : optionsOf(options)) {
        const auto place = splitKey(option);
        const QJsonValue object = place.first.isEmpty() ? json : json[place.first];
        const auto read = [&](auto *value) { return readField(object.toObject(), place.second, *value, path); };
        if ((object.isObject() || object.isUndefined() || object.isNull()) && std::visit(read, option.value))
            continue;
        if (!place.first.isEmpty())
            path.prepend(QLatin1Char('.') + place.first);
        return false;
    }
    return json.isObject();
}

} // namespace saltlift::json
