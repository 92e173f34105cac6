// Each piece of a log is stored with its position, so a gap between two pieces shows what was cut.

#include "app/store/tables/store_private.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

constexpr qint64 keptBeginning = qint64{32} * 1024;
constexpr qint64 keptEnd = qint64{224} * 1024;

// Moves a cut that would split a surrogate pair.
qsizetype wholeCharacters(const QString &text, qint64 cut)
{
    const qsizetype at = std::clamp<qint64>(cut, 0, text.size());
    return at < text.size() && text.at(at).isLowSurrogate() ? at + 1 : at;
}

std::optional<Error> addToLog(Database &database, const QString &run, const QString &host, const QString &text)
{
    const auto start = database.number(
        "SELECT position + size FROM log_pieces WHERE run = ? AND host = ? ORDER BY position DESC LIMIT 1",
        {run, host});
    if (!start)
        return start.error();
    const auto insert = [&](qsizetype from, qsizetype to) -> std::optional<Error> {
        if (from == to)
            return std::nullopt;
        return database.execute(
            "INSERT INTO log_pieces (run, host, position, size, text, time) VALUES (?,?,?,?,?,?)",
            {run, host, *start + from, to - from, text.mid(from, to - from), QDateTime::currentMSecsSinceEpoch()});
    };
    const qsizetype beginningEnds = wholeCharacters(text, keptBeginning - *start);
    if (auto error = insert(0, beginningEnds))
        return error;
    if (auto error = insert(std::max(beginningEnds, wholeCharacters(text, text.size() - keptEnd)), text.size()))
        return error;

    const qint64 endBegins = *start + text.size() - keptEnd;
    if (endBegins <= keptBeginning)
        return std::nullopt;
    return database.execute("DELETE FROM log_pieces WHERE run = ? AND host = ? AND position >= ? AND position < ? "
                            "AND position + size <= ?",
                            {run, host, keptBeginning, endBegins, endBegins + 1});
}

} // namespace

std::optional<Error> Store::appendLog(const QString &run, const QString &host, const QString &job, qint64 readUpTo,
                                      const QString &text)
{
    const QString plain = printable(text);
    return d->write(Durability::Kill, [&]() -> std::optional<Error> {
        if (auto error = addToLog(*d->database, run, host, plain))
            return error;
        return d->database->execute("INSERT OR REPLACE INTO log_offsets (run, host, job, read_up_to) VALUES (?,?,?,?)",
                                    {run, host, job, readUpTo});
    });
}

qint64 Store::logOffset(const QString &run, const QString &host, const QString &job)
{
    const auto offset = d->database->number("SELECT read_up_to FROM log_offsets WHERE run = ? AND host = ? AND job = ?",
                                            {run, host, job});
    return offset ? *offset : 0;
}

QString Store::log(const QString &run, const QString &host)
{
    QString text;
    for (const TimedText &piece : timedLog(run, host))
        text += piece.text;
    return text;
}

HostLog Store::timedLog(const QString &run, const QString &host)
{
    const auto pieces = d->database->rows(
        "SELECT position, size, text, time FROM log_pieces WHERE run = ? AND host = ? ORDER BY position", {run, host});
    if (!pieces)
        return {{{}, '[' + pieces.error().message + "]\n"}};
    HostLog log;
    qint64 reached = 0;
    for (const Database::Row &piece : *pieces) {
        const qint64 position = piece.at(0).toLongLong();
        if (position > reached)
            log << TimedText{
                {},
                "\n[" + Tr::tr("Saltlift cut the middle of this log. Characters left out: %1").arg(position - reached) +
                    "]\n"};
        log << TimedText{timeOfStored(piece.at(3)), piece.at(2).toString()};
        reached = position + piece.at(1).toLongLong();
    }
    return log;
}

} // namespace saltlift
