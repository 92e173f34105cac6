#pragma once

#include "models/base/fixed_text.h"

#include <QJsonValue>
#include <QStringList>

#include <optional>

namespace saltlift {

class Message;
using Messages = QList<Message>;

/// One of Saltlift's own sentences, or a part of one, in English. Its id is the context of its translations.
struct Phrase {
    const char *id;
    const char *english;

    /// Makes the phrase known by its id, so that a stored message can be shown.
    static const Phrase *add(const Phrase &phrase);
};

template <FixedText id, FixedText english>
inline const Phrase *const phraseOf = Phrase::add({id.text(), english.text()});

/// A text about a host or a run. It holds phrase ids and their arguments, and is translated only when text() is called,
/// so it can be stored and compared. Text from a host or a person stays in it unchanged.
class Message
{
public:
    Message() = default;
    Message(QString literal);
    Message(const char *literal) : Message(QString::fromUtf8(literal)) {}
    Message(std::same_as<char> auto literal) : Message(QString(QChar::fromLatin1(literal))) {}
    explicit Message(const Phrase *phrase);

    /// Gives the phrase its next arguments, for %1 to %9. Each is a message, a text or a number.
    template <typename... Arguments>
    [[nodiscard]] Message arg(const Arguments &...arguments) const
    {
        return withArguments({asArgument(arguments)...});
    }
    /// Gives a plural phrase its number, for %n.
    [[nodiscard]] Message count(qsizetype number) const;

    /// Translates the message into the user's language.
    QString text() const;
    /// The id of its first phrase. A phrase whose id begins with "with-" only adds to its first argument, so that
    /// argument's id is given. Empty if there is no phrase, as in a message from before store format 3.
    QString id() const;
    bool isEmpty() const { return m_parts.isEmpty(); }
    /// The first line names the problem, and any other lines hold the evidence.
    Message firstLine() const;

    /// Returns the message with these lines of evidence below it.
    Message above(const QStringList &lines) const { return lines.isEmpty() ? *this : *this + '\n' + lines.join('\n'); }
    QString otherLines() const { return text().section('\n', 1); }

    QJsonValue toJson() const;
    static std::optional<Message> fromJson(const QJsonValue &json);

    Message &operator+=(const Message &more);
    friend Message operator+(Message first, const Message &second) { return first += second; }
    bool operator==(const Message &other) const;
    bool operator==(const QString &) const = delete;
    bool operator==(const char *) const = delete;

private:
    struct Part {
        const Phrase *phrase = nullptr; ///< Null for a literal.
        QString literal;
        int count = -1;
        Messages arguments;
        bool operator==(const Part &) const;
    };

    template <typename T>
    static Message asArgument(const T &value)
    {
        if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, char>)
            return QString::number(value);
        else
            return value;
    }
    Message withArguments(const Messages &arguments) const;

    QList<Part> m_parts;
};

/// Joins the messages that are not empty.
Message join(const Messages &messages, const Message &separator = ' ');
QStringList textsOf(const Messages &messages);
/// Removes duplicates and keeps the order.
Messages distinct(const Messages &messages);
/// Lists the first `most` items, and says how many more there are.
Message listOf(const Messages &items, qsizetype most = 10);
Message listOf(const QStringList &names, qsizetype most = 10);

} // namespace saltlift

// Never change what an id means: stores hold it, and scripts read it as "reason_id". lupdate needs these macros.
#define MESSAGE(id, english) saltlift::Message(saltlift::phraseOf<id, english>)
#define PLURAL_MESSAGE(id, english) MESSAGE(id, english)
