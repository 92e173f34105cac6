#pragma once

#include <QFile>
#include <QHash>

#include <sys/stat.h>

#include <array>
#include <memory>
#include <mutex>

namespace saltlift::ssh {

/// Files parsed once, and again when they change. T is made from a file's bytes. Any thread may ask.
template <typename T>
class FileCache
{
public:
    /// Null if the file cannot be read.
    std::shared_ptr<T> get(const QString &path)
    {
        struct stat status = {};
        if (::stat(QFile::encodeName(path).constData(), &status) != 0 || !S_ISREG(status.st_mode) ||
            status.st_size > largestFile)
            return nullptr;
        const Stamp stamp{static_cast<qint64>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
                          status.st_ctim.tv_nsec};
        const std::lock_guard lock(m_mutex);
        auto &[seen, parsed] = m_files[path];
        if (seen != stamp) {
            QFile file(path);
            parsed = file.open(QIODevice::ReadOnly) ? std::make_shared<T>(file.readAll()) : nullptr;
            seen = parsed ? stamp : Stamp{};
        }
        return parsed;
    }

    void clear()
    {
        const std::lock_guard lock(m_mutex);
        m_files.clear();
    }

private:
    static constexpr qint64 largestFile = 256 << 20;
    using Stamp = std::array<qint64, 4>;

    std::mutex m_mutex;
    QHash<QString, std::pair<Stamp, std::shared_ptr<T>>> m_files;
};

} // namespace saltlift::ssh
