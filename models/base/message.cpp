#include "models/base/message.h"

#include "models/base/text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace saltlift {

namespace {

// The map is filled before main() starts, and is only read afterwards.
std::map<std::string_view, Phrase> &phrases()
{
    static std::map<std::string_view, Phrase> byId;
    return byId;
}

// Fills all places in one pass, so that a "%2" in text from a host stays as it is.
QString withArgumentsFilledIn(const QString &form, const Messages &arguments)
{
    QString text;
    qsizetype done = 0;
    for (qsizetype at = 0; (at = form.indexOf('%', at) + 1) > 0 && at < form.size();) {
        if (const int number = form.at(at).digitValue(); number >= 1 && number <= arguments.size()) {
            text.append(QStringView(form).sliced(done, at - 1 - done)).append(arguments.at(number - 1).text());
            done = at + 1;
        }
    }
    // An empty argument at the end leaves no space behind.
    return done == 0 ? form : done == form.size() && text.endsWith(' ') ? text.chopped(1) : text + form.sliced(done);
}

Message withCountOfRest(const Message &shown, qsizetype more)
{
    return more > 0 ? PLURAL_MESSAGE("and-more", "%1 and %n more").count(more).arg(shown) : shown;
}

} // namespace

const Phrase *Phrase::add(const Phrase &phrase)
{
    return &phrases().emplace(phrase.id, phrase).first->second;
}

Message::Message(QString literal)
{
    if (!literal.isEmpty())
        m_parts << Part{.literal = std::move(literal)};
}

Message::Message(const Phrase *phrase) : m_parts{Part{.phrase = phrase}} {}

Message Message::withArguments(const Messages &arguments) const
{
    Q_ASSERT(m_parts.size() == 1 && m_parts.first().phrase);
    Message result = *this;
    result.m_parts.last().arguments << arguments;
    return result;
}

Message Message::count(qsizetype number) const
{
    Message result = *this;
    result.m_parts.last().count = static_cast<int>(number);
    return result;
}

QString Message::text() const
{
    QString all;
    for (const Part &part : m_parts) {
        all += part.phrase ? withArgumentsFilledIn(QCoreApplication::translate(part.phrase->id, part.phrase->english,
                                                                               nullptr, part.count),
                                                   part.arguments)
                           : part.literal;
    }
    return all;
}

QString Message::id() const
{
    const auto first = std::ranges::find_if(m_parts, &Part::phrase);
    if (first == m_parts.end())
        return {};
    const QString own = QString::fromLatin1(first->phrase->id);
    const QString inner = own.startsWith(u"with-") ? first->arguments.value(0).id() : QString();
    return inner.isEmpty() ? own : inner;
}

Message Message::firstLine() const
{
    Message line;
    for (Part part : m_parts) {
        if (const qsizetype end = part.literal.indexOf('\n'); end >= 0)
            return line + part.literal.first(end);
        const Messages whole = part.arguments;
        std::ranges::transform(whole, part.arguments.begin(), &Message::firstLine);
        line.m_parts << part;
        if (part.arguments != whole)
            break;
    }
    return line;
}

// A literal is a string, a phrase is an object, and several parts are an array of these.
QJsonValue Message::toJson() const
{
    QJsonArray parts;
    for (const Part &part : m_parts) {
        if (!part.phrase) {
            parts << part.literal;
            continue;
        }
        QJsonObject object{{"id", part.phrase->id}};
        QJsonArray arguments;
        for (const Message &argument : part.arguments)
            arguments << argument.toJson();
        if (!arguments.isEmpty())
            object.insert("with", arguments);
        if (part.count >= 0)
            object.insert("count", part.count);
        parts << object;
    }
    return parts.size() > 1 ? parts : parts.isEmpty() ? QJsonValue(QString()) : QJsonValue(parts.first());
}

std::optional<Message> Message::fromJson(const QJsonValue &json)
{
    if (json.isString())
        return json.toString();
    const QString id = json["id"].toString();
    if (!json.isArray() && id.isEmpty())
        return std::nullopt;
    Messages inner;
    for (const auto &item : (json.isArray() ? json : json["with"]).toArray()) {
        const auto message = fromJson(item);
        if (!message)
            return std::nullopt;
        inner << *message;
    }
    if (json.isArray())
        return join(inner, {});
    // A newer Saltlift may have ids that this one lacks.
    const auto known = phrases().find(id.toStdString());
    if (known == phrases().end())
        return join({id, join(inner, ", ")}, ": ");
    return Message(&known->second).count(json["count"].toInt(-1)).withArguments(inner);
}

Message &Message::operator+=(const Message &more)
{
    for (const Part &part : QList(more.m_parts)) {
        if (!part.phrase && !isEmpty() && !m_parts.constLast().phrase)
            m_parts.last().literal += part.literal;
        else
            m_parts << part;
    }
    return *this;
}

bool Message::operator==(const Message &other) const = default;
bool Message::Part::operator==(const Part &) const = default;

Message join(const Messages &messages, const Message &separator)
{
    Message all;
    for (const Message &message : messages) {
        if (!message.isEmpty())
            all += all.isEmpty() ? message : separator + message;
    }
    return all;
}

QStringList textsOf(const Messages &messages)
{
    QStringList texts;
    for (const Message &message : messages)
        texts << message.text();
    return texts;
}

Messages distinct(const Messages &messages)
{
    Messages kept;
    for (const Message &message : messages) {
        if (!kept.contains(message))
            kept << message;
    }
    return kept;
}

Message listOf(const Messages &items, qsizetype most)
{
    return withCountOfRest(join(items.mid(0, most), ", "), items.size() - most);
}

Message listOf(const QStringList &names, qsizetype most)
{
    return withCountOfRest(printableLine(names.mid(0, most).join(", ")), names.size() - most);
}

} // namespace saltlift
