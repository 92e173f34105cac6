#include "app/report/json/document_object.h"

#include "models/base/text.h"

namespace saltlift {

DocumentObject &DocumentObject::add(const char *key, const QString &text)
{
    return text.isEmpty() ? *this : set(key, printable(text));
}

DocumentObject &DocumentObject::add(const char *key, const QStringList &texts)
{
    QJsonArray array;
    for (const QString &text : texts)
        array << printable(text);
    return add(key, array);
}

DocumentObject &DocumentObject::add(const char *key, const QJsonArray &array)
{
    return array.isEmpty() ? *this : set(key, array);
}

DocumentObject &DocumentObject::add(const char *key, const QDateTime &time)
{
    return time.isValid() ? set(key, time.toUTC().toString(Qt::ISODateWithMs)) : *this;
}

DocumentObject &DocumentObject::set(const char *key, const QJsonValue &value)
{
    m_object.insert(QLatin1String(key), value);
    return *this;
}

} // namespace saltlift
