#include "models/targeting/target_answers.h"

#include "models/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace saltlift {
namespace {

QSet<QString> idSetOf(const QJsonValue &list)
{
    const QStringList ids = list.toVariant().toStringList();
    return {ids.begin(), ids.end()};
}

} // namespace

std::optional<TargetAnswers> readTargetAnswers(const QByteArray &json)
{
    // A plugin may have printed something first.
    const QByteArray lastLine = json.trimmed().sliced(json.trimmed().lastIndexOf('\n') + 1);
    const QJsonObject document = QJsonDocument::fromJson(lastLine).object();
    if (!document[u"terms"].isArray())
        return std::nullopt;

    TargetAnswers answers;
    for (const auto &entry : document[u"terms"].toArray()) {
        const QJsonObject term = entry.toObject();
        answers.terms << TargetAnswers::Term{idSetOf(term[u"matched"]), idSetOf(term[u"uncached"]),
                                             idSetOf(term[u"lacking"]), term[u"failed"].toBool()};
    }
    const QJsonObject words = document[u"words"].toObject();
    for (auto word = words.begin(); word != words.end(); ++word) {
        QList<TargetAnswers::Token> tokens;
        for (const auto &token : word->toArray()) {
            if (token.isString())
                tokens << token.toString();
            else if (const qint64 index = token.toInteger(-1); index >= 0 && index < answers.terms.size())
                tokens << qsizetype{index};
            else
                return std::nullopt;
        }
        answers.words.insert(word.key(), word->isArray() ? std::optional(tokens) : std::nullopt);
    }
    const QJsonObject groups = document[u"groups"].toObject();
    for (auto group = groups.begin(); group != groups.end(); ++group)
        answers.groups.insert(printableLine(group.key()), group->toVariant().toStringList());
    return answers;
}

} // namespace saltlift
