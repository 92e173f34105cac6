#include "app/host/readers/reply.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QHash>

namespace saltlift {

namespace {

Line parseLine(QByteArrayView text)
{
    QStringList fields = printable(QString::fromUtf8(text)).split('\t');
    const QString tag = fields.takeFirst();
    return {tag, fields};
}

// Most lines are the same on all hosts of a fleet. Such a line is parsed once, and the hosts' facts share its strings.
Line sharedLine(QByteArrayView text)
{
    constexpr qsizetype longest = 200;
    constexpr qsizetype mostKept = 4000;
    if (text.size() > longest)
        return parseLine(text);
    thread_local QHash<QByteArray, Line> known;
    if (const auto found = known.constFind(QByteArray::fromRawData(text.data(), text.size())); found != known.cend())
        return *found;
    if (known.size() == mostKept)
        known.clear();
    return *known.insert(text.toByteArray(), parseLine(text));
}

} // namespace

Result<Lines> parseReply(const QByteArray &output)
{
    Lines lines;
    bool begun = false;
    for (qsizetype start = 0; start < output.size();) {
        const qsizetype feed = output.indexOf('\n', start);
        if (feed < 0)
            break;
        const QByteArrayView text = QByteArrayView(output).sliced(start, feed - start);
        start = feed + 1;
        if (!text.startsWith(replyMark))
            continue;
        Line line = sharedLine(text.sliced(replyMark.size()));
        if (line.tag == QLatin1String("begin")) {
            begun = true;
            lines.clear();
        } else if (begun && line.tag == QLatin1String("end")) {
            return lines;
        } else {
            lines << std::move(line);
        }
    }
    return Error{ErrorId::BadReply,
                 begun ? Tr::tr("The host's reply was cut short.") : Tr::tr("The host did not run the script.")};
}

const Line *findLine(const Lines &lines, QLatin1String tag)
{
    const auto found = std::ranges::find_if(lines, [&](const Line &line) { return line.tag == tag; });
    return found == lines.end() ? nullptr : &*found;
}

bool hasLine(const Lines &lines, const char *tag)
{
    return findLine(lines, QLatin1String(tag)) != nullptr;
}

QStringList textsOf(const Lines &lines, QLatin1String tag)
{
    QStringList texts;
    for (const Line &line : lines) {
        if (line.tag == tag)
            texts << line.from(0);
    }
    return texts;
}

QString errorIn(const Lines &lines)
{
    return textsOf(lines, QLatin1String("error")).join(' ');
}

} // namespace saltlift
