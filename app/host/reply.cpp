#include "app/host/reply.h"

#include "models/text.h"
#include "models/tr.h"

#include <algorithm>

namespace saltlift {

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
        QStringList fields = printable(QString::fromUtf8(text.sliced(replyMark.size()))).split('\t');
        const QString tag = fields.takeFirst();
        if (tag == QLatin1String("begin")) {
            begun = true;
            lines.clear();
        } else if (begun && tag == QLatin1String("end")) {
            return lines;
        } else {
            lines << Line{tag, fields};
        }
    }
    return Error{"bad-reply",
                 begun ? Tr::tr("The host's reply was cut short.") : Tr::tr("The host did not run the script.")};
}

const Line *findLine(const Lines &lines, QLatin1String tag)
{
    const auto found = std::ranges::find_if(lines, [&](const Line &line) { return line.tag == tag; });
    return found == lines.end() ? nullptr : &*found;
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

} // namespace saltlift
