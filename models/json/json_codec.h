#pragma once

#include "models/host/finding.h"
#include "models/options/plan_options.h"

#include <QJsonArray>
#include <QJsonObject>

/// Turns plain structs into JSON and back. A struct takes part through its function fields() or a specialisation of
/// Fields, which names each member once for both directions. An absent key leaves the member's default, so a format can
/// grow.
namespace saltlift::json {

template <typename T>
struct Fields {
    static void visit(const auto &field) { T::fields(field); }
};

// A plan's options have a table of their own.
QJsonObject encodeOptions(PlanOptions options);
bool decodeOptions(const QJsonValue &json, PlanOptions &options, QString &path);

/// Leaves out what is null or empty.
void writeField(QJsonObject &object, QLatin1String key, const QJsonValue &value);
template <typename T>
bool readField(const QJsonObject &object, QLatin1String key, T &value, QString &path);

template <typename T>
constexpr bool isList = false;
template <typename T>
constexpr bool isList<QList<T>> = true;
template <typename T>
constexpr bool isMap = false;
template <typename K, typename V>
constexpr bool isMap<QMap<K, V>> = true;
template <typename T>
constexpr bool isOptional = false;
template <typename T>
constexpr bool isOptional<std::optional<T>> = true;
template <typename T>
constexpr bool isOneOf = requires { T::withId(QStringView()); };

/// Most flags and numbers are zero. They are left out where zero is also the default.
template <typename T>
bool isZero(const T &value)
{
    if constexpr (std::is_integral_v<T> || std::is_same_v<T, Seconds>)
        return value == T{};
    return false;
}

template <typename T>
QJsonValue encode(const T &value)
{
    if constexpr (std::is_enum_v<T>) {
        return idOf(value);
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, QJsonValueConstRef>) {
        return value;
    } else if constexpr (std::is_same_v<T, Version> || std::is_same_v<T, FindingId>) {
        return value.text();
    } else if constexpr (std::is_same_v<T, Message>) {
        return value.toJson();
    } else if constexpr (std::is_same_v<T, PlanOptions>) {
        return encodeOptions(value);
    } else if constexpr (std::is_same_v<T, Amount>) {
        return value.toString();
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return static_cast<qint64>(value.count());
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.isValid() ? QJsonValue(value.toUTC().toString(Qt::ISODateWithMs)) : QJsonValue();
    } else if constexpr (isOneOf<T>) {
        QJsonObject object = value.visit([](const auto &held) { return encode(held).toObject(); });
        object.insert("kind", value.id());
        return object;
    } else if constexpr (isOptional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto &item : value)
            array << encode(item);
        return array;
    } else if constexpr (isMap<T>) {
        QJsonObject object;
        for (auto entry = value.begin(); entry != value.end(); ++entry)
            object.insert(encode(entry.key()).toString(), encode(entry.value()));
        return object;
    } else {
        static const T defaults{};
        QJsonObject object;
        Fields<T>::visit([&](const char *key, auto member, auto...) {
            if (!isZero(value.*member) || !isZero(defaults.*member))
                writeField(object, QLatin1String(key), encode(value.*member));
        });
        return object;
    }
}

/// On failure `path` names the value at fault, such as ".hosts[2].stage".
template <typename T>
bool decode(const QJsonValue &json, T &value, QString &path)
{
    if constexpr (std::is_enum_v<T>) {
        const auto parsed = fromId<T>(json.toString());
        value = parsed.value_or(value);
        return parsed.has_value();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
        return json.isBool();
    } else if constexpr (std::is_integral_v<T>) {
        const qint64 number = json.toInteger(0);
        value = static_cast<T>(number);
        return value == number && number == json.toInteger(1);
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, Version> || std::is_same_v<T, FindingId>) {
        value = T(json.toString());
        return json.isString();
    } else if constexpr (std::is_same_v<T, Message>) {
        const auto parsed = Message::fromJson(json);
        value = parsed.value_or(value);
        return parsed.has_value();
    } else if constexpr (std::is_same_v<T, PlanOptions>) {
        return decodeOptions(json, value, path);
    } else if constexpr (std::is_same_v<T, Amount>) {
        const auto parsed = Amount::parse(json.toString());
        value = parsed ? *parsed : value;
        return bool(parsed);
    } else if constexpr (std::is_same_v<T, Seconds>) {
        int seconds = 0;
        const bool good = decode(json, seconds, path);
        value = Seconds(seconds);
        return good;
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
        return value.isValid();
    } else if constexpr (isOneOf<T>) {
        auto empty = T::withId(json["kind"].toString());
        if (!empty)
            return false;
        value = std::move(*empty);
        return value.visit([&](auto &held) { return decode(json, held, path); });
    } else if constexpr (isOptional<T>) {
        return decode(json, value.emplace(), path);
    } else if constexpr (isList<T>) {
        for (const auto &item : json.toArray()) {
            if (!decode(item, value.emplaceBack(), path)) {
                path.prepend(QStringLiteral("[%1]").arg(value.size() - 1));
                return false;
            }
        }
        return json.isArray();
    } else if constexpr (isMap<T>) {
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            typename T::key_type key{};
            if (!decode(entry.key(), key, path) || !decode(entry.value(), value[key], path)) {
                path.prepend('.' + entry.key());
                return false;
            }
        }
        return json.isObject();
    } else {
        const QJsonObject object = json.toObject();
        bool good = json.isObject();
        Fields<T>::visit([&](const char *key, auto member, auto...) {
            good = good && readField(object, QLatin1String(key), value.*member, path);
        });
        return good;
    }
}

template <typename T>
bool readField(const QJsonObject &object, QLatin1String key, T &value, QString &path)
{
    const QJsonValue found = object.value(key);
    if (found.isUndefined() || found.isNull() || decode(found, value, path))
        return true;
    path.prepend(QLatin1Char('.') + key);
    return false;
}

} // namespace saltlift::json
