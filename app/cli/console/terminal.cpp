#include "app/cli/console/terminal.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <cerrno>
#include <cstdio>
#include <termios.h>
#include <unistd.h>

namespace saltlift::cli {

namespace {

void writeTo(FILE *stream, const QByteArray &bytes)
{
    // Write errors are ignored, because a closed pipe must not end a run.
    static_cast<void>(std::fwrite(bytes.constData(), 1, bytes.size(), stream));
    static_cast<void>(std::fflush(stream));
}

QByteArray asLines(const QString &text)
{
    return printable(text.endsWith('\n') ? text : text + '\n').toUtf8();
}

} // namespace

void print(const QString &text)
{
    writeTo(stdout, asLines(text));
}

void say(const QString &text)
{
    writeTo(stderr, asLines(text));
}

void printRaw(const QByteArray &bytes)
{
    writeTo(stdout, bytes);
}

bool hasTerminal()
{
    return isatty(STDIN_FILENO) == 1;
}

std::optional<QString> readLine(int descriptor)
{
    constexpr qsizetype maxLength = 8192;
    QByteArray line;
    for (char byte = 0; line.size() < maxLength;) {
        const auto count = read(descriptor, &byte, 1);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0 || (count == 0 && line.isEmpty()))
            return std::nullopt;
        if (count == 0 || byte == '\n')
            break;
        line += byte;
    }
    return QString::fromUtf8(line.endsWith('\r') ? line.chopped(1) : line);
}

std::optional<QString> askLine(const QString &prompt, bool hidden)
{
    termios before{};
    const bool echoIsOff = hidden && tcgetattr(STDIN_FILENO, &before) == 0;
    if (echoIsOff) {
        termios quiet = before;
        quiet.c_lflag = (quiet.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    }
    writeTo(stderr, (printableLine(prompt) + ' ').toUtf8());
    auto line = readLine(STDIN_FILENO);
    if (echoIsOff)
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return line;
}

bool confirm(const QString &question)
{
    const QString answer = askLine(question + ' ' + Tr::tr("[y/N]")).value_or(QString()).trimmed().toLower();
    return answer == "y" || answer == "yes" || answer == Tr::tr("y", "the letter for yes") || answer == Tr::tr("yes");
}

QString table(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths.at(column), row.at(column).size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? printableLine(row.at(column)).leftJustified(widths.at(column) + 2)
                                            : printableLine(row.at(column));
        text += '\n';
    }
    return text;
}

QString indented(const QString &text, int depth)
{
    QString result;
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts))
        result += QString(depth, ' ') + line + '\n';
    return result;
}

} // namespace saltlift::cli
