#include "tests/relay/played_relay.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace saltlift::played {

namespace {

QByteArray lineOf(const QJsonObject &event)
{
    return QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n';
}

QHash<QByteArray, QByteArray> scriptsByDigest(const QByteArray &bundle)
{
    QList<QByteArray> lines;
    QHash<QByteArray, QByteArray> scripts;
    for (const QByteArray &line : bundle.sliced(bundle.indexOf("<<'END' | sh\n")).split('\n').sliced(1)) {
        if (line.startsWith(' ')) {
            lines << line.sliced(1) + '\n';
            continue;
        }
        const QList<QByteArray> words = line.split(' ');
        QByteArray &script = scripts[words.first()];
        for (qsizetype at = 1; at + 1 < words.size(); at += 2) {
            for (int number = words.at(at).toInt(); number <= words.at(at + 1).toInt(); ++number)
                script += lines.at(number - 1);
        }
    }
    return scripts;
}

} // namespace

Publish publishIn(const QByteArray &line)
{
    const QJsonObject request = QJsonDocument::fromJson(line).object();
    const QByteArray bundle = request["script"].toString().toUtf8();
    const auto scripts = request["personal"].toBool() ? scriptsByDigest(bundle) : QHash<QByteArray, QByteArray>();
    Publish publish{request["n"].toInt()};
    for (const QJsonValue id : request["ids"].toArray()) {
        const QByteArray digest = QCryptographicHash::hash(id.toString().toUtf8(), QCryptographicHash::Sha256).toHex();
        publish.scripts << std::pair(id.toString(), scripts.value(digest.first(16), bundle));
    }
    return publish;
}

QByteArray answer(int number, const QString &id, const QString &version, const QByteArray &output)
{
    return lineOf({{"n", number},
                   {"id", id},
                   {"version", version},
                   {"grains", QJsonObject{{"kernel", "Linux"}, {"os_family", "Debian"}}},
                   {"ran", QJsonObject{{"stdout", "saltlift-host " + id + '\n' + QString::fromUtf8(output)}}}});
}

QByteArray silence(int number, const QString &id)
{
    return lineOf({{"n", number}, {"id", id}, {"silent", true}});
}

} // namespace saltlift::played
