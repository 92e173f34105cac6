#include "models/json/plan_migration.h"

#include "models/base/text.h"

#include <QJsonArray>

namespace saltlift {

namespace {

QJsonArray localFiles(const QStringList &entries)
{
    QJsonArray files;
    for (const QString &entry : entries)
        files << QJsonObject{{"digest", entry.section(':', 0, 0)}, {"name", entry.section(':', 1)}};
    return files;
}

QJsonArray retiredLines(const QStringList &entries)
{
    QJsonArray lines;
    for (const QString &entry : entries)
        lines << QJsonObject{{"path", entry.section(':', 0, 0)}, {"text", entry.section(':', 1)}};
    return lines;
}

// In format 1 a step had the arguments of its shell function, in their order. Format 2 names them.
QJsonObject namedArguments(const QString &verb, const QStringList &words)
{
    const auto at = [&](int index) { return words.value(index); };
    const auto from = [&](int index) { return QJsonArray::fromStringList(words.mid(index)); };
    const auto number = [&](int index) {
        bool good = false;
        const qint64 value = at(index).toLongLong(&good);
        return good ? QJsonValue(value) : QJsonValue(at(index));
    };
    if (verb == "hook")
        return {{"moment", at(0)}, {"limit", number(1)}, {"command", at(2)}};
    if (QStringList{"await-salt-jobs", "await-lock", "lower-auth-version"}.contains(verb))
        return {{"limit", number(0)}};
    if (verb == "edit-pin" || verb == "try-pin")
        return {{"edit", QJsonObject{{"path", at(0)}, {"line", number(1)}, {"before", at(2)}, {"after", at(3)}}}};
    if (verb == "restore-owner")
        return {{"user", at(0)}, {"role", at(1)}, {"trees", from(2)}};
    if (verb == "record-states")
        return {{"target", at(0)}};
    if (verb == "take-wheels")
        return {{"files", localFiles(words)}};
    if (verb == "take-packages")
        return {{"file_kib", number(0)}, {"installed_kib", number(1)}, {"files", localFiles(words.mid(2))}};
    if (verb == "fetch-modules")
        return {{"from_index", at(0) == "index"}, {"requirements", from(1)}};
    if (verb == "rehearse")
        return {{"deep", at(0) == "deep"}, {"stops_job", at(1) == "stop"}, {"roles", from(2)}};
    if (verb == "arm-guard")
        return {{"from", at(0)},
                {"to", at(1)},
                {"may_roll_back", at(2) == "back"},
                {"time_to_watch", number(3)},
                {"time_to_sign_in", number(4)},
                {"time_to_stay_up", number(5)},
                {"packages", from(6)}};
    if (verb == "move-source")
        return {{"source", QJsonObject{{"address", at(0)}, {"suite", at(1)}, {"key", at(2)}, {"fingerprint", at(3)}}},
                {"major_version", number(4)},
                {"retired", retiredLines(words.mid(5))}};
    // Each other step takes one name, a list or nothing, and reads only the key that it has.
    return {{"name", at(0)}, {"items", from(0)}};
}

QJsonObject stepOfFormat2(const QJsonObject &old)
{
    QString verb = old["verb"].toString();
    QStringList words = old["arguments"].toVariant().toStringList();
    if (verb == "install-pip-modules") {
        std::ranges::transform(words, words.begin(), shellQuote);
        verb = "hook";
        words = {"after", "3600", "salt-pip install " + words.join(' ')};
    }
    QJsonObject step = namedArguments(verb, words);
    step.insert("kind", verb);
    return step;
}

// Replaces each object in the list under that key.
void convertEach(QJsonObject &owner, const QString &key, const auto &convert)
{
    if (!owner.value(key).isArray())
        return;
    QJsonArray converted;
    for (const auto &item : owner.value(key).toArray())
        converted << (item.isObject() ? QJsonValue(convert(item.toObject())) : QJsonValue(item));
    owner.insert(key, converted);
}

} // namespace

QJsonObject planOfFormat2(QJsonObject plan)
{
    convertEach(plan, "hosts", [](QJsonObject host) {
        convertEach(host, "steps", stepOfFormat2);
        return host;
    });
    // Before waves were automatic, no sizes meant one wave.
    if (QJsonObject options = plan.value("options").toObject();
        !options.isEmpty() && !options.contains("automatic_waves") && !options.contains("waves")) {
        options.insert("waves", QJsonArray{"100%"});
        plan.insert("options", options);
    }
    return plan;
}

} // namespace saltlift
