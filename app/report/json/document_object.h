#pragma once

#include "models/base/enum_ids.h"
#include "models/base/message.h"
#include "models/base/version.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

namespace saltlift {

/// Builds an object of a JSON document. It leaves out a key whose value is empty, and makes all text safe to print.
class DocumentObject
{
public:
    DocumentObject() = default;
    explicit DocumentObject(QJsonObject object) : m_object(std::move(object)) {}

    DocumentObject &add(const char *key, const QString &text);
    DocumentObject &add(const char *key, const QStringList &texts);
    DocumentObject &add(const char *key, const Message &message) { return add(key, message.text()); }
    DocumentObject &addReason(const Message &reason) { return add("reason", reason).add("reason_id", reason.id()); }
    DocumentObject &add(const char *key, const QJsonArray &array);
    DocumentObject &add(const char *key, const Version &version) { return add(key, version.text()); }
    DocumentObject &add(const char *key, const QDateTime &time);
    DocumentObject &addIfPositive(const char *key, qint64 number) { return number > 0 ? set(key, number) : *this; }

    template <typename E>
    DocumentObject &addIds(const char *key, const QList<E> &values)
    {
        QStringList ids;
        for (const E value : values)
            ids << idOf(value);
        return add(key, ids);
    }

    /// For a key that is there even when it is empty, zero or false.
    DocumentObject &set(const char *key, const QJsonValue &value);

    const QJsonObject &json() const { return m_object; }

private:
    QJsonObject m_object;
};

} // namespace saltlift
