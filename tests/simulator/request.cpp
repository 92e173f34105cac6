#include "tests/simulator/request.h"

#include <utility>

namespace saltlift::simulator {

QList<QStringList> commandsIn(QStringView script)
{
    QList<QStringList> commands;
    QStringList words;
    QString word;
    for (qsizetype at = 0; at <= script.size(); ++at) {
        const QChar next = at < script.size() ? script.at(at) : QChar('\n');
        if (next == '\'') {
            const qsizetype end = script.indexOf('\'', at + 1);
            word += script.sliced(at + 1, end - at - 1);
            at = end;
        } else if (next == '\\') {
            word += script.at(++at);
        } else if (next == ' ' || next == '\n') {
            words << std::exchange(word, {});
        } else {
            word += next;
        }
        if (next == '\n')
            commands << std::exchange(words, {});
    }
    return commands;
}

QList<QStringList> requestIn(const QByteArray &script)
{
    constexpr QByteArrayView head = "request() {\n";
    constexpr QByteArrayView tail = "\n}\nreply request\n";
    const QByteArrayView request = QByteArrayView(script).sliced(script.lastIndexOf(head) + head.size());
    return commandsIn(QString::fromUtf8(request.chopped(tail.size())));
}

QStringList stepsIn(const QString &jobScript)
{
    QStringList steps;
    for (const QString &line : jobScript.sliced(jobScript.lastIndexOf(u"job_steps() {")).split('\n')) {
        if (line.startsWith(u"step "))
            steps << line.sliced(5);
    }
    return steps;
}

} // namespace saltlift::simulator
