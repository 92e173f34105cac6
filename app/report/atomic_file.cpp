#include "app/report/atomic_file.h"

#include "models/base/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace saltlift {

std::optional<Error> writeFile(const QString &path, const QByteArray &content)
{
    // QSaveFile::commit() does not notice when its own last flush fails.
    const auto fill = [&content](QFileDevice &file) {
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush();
    };
    const auto failure = [&path](const QFileDevice &file) {
        return Error{ErrorId::WriteFailed, Tr::tr("Cannot write %1: %2").arg(path, file.errorString())};
    };

    // A pipe or a device is written to, never replaced.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path);
        return fill(stream) ? std::nullopt : std::optional(failure(stream));
    }
    QSaveFile file(path);
    return fill(file) && file.commit() ? std::nullopt : std::optional(failure(file));
}

} // namespace saltlift
