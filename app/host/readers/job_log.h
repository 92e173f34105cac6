#pragma once

#include <QStringList>

#include <optional>

namespace saltlift {

/// A piece of a job's log, split into what people read and what drives the progress bar.
struct LogPiece {
    qsizetype consumed = 0; ///< An unfinished last line is left for the next piece.
    QString text;
    std::optional<int> step; ///< The last one that began.
    std::optional<int> percent;
    bool downloading = false;
    QString status;
};

/// `stepNames` names each step in the text. With `whole`, nothing is left unconsumed.
LogPiece readLogPiece(const QByteArray &bytes, bool whole, const QStringList &stepNames);

} // namespace saltlift
