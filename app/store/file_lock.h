#pragma once

#include <QString>

namespace saltlift {

/// An flock() on a file or folder for the life of this object. The kernel frees it when its process dies.
class FileLock
{
public:
    enum class Wait { No, Yes };

    FileLock(const QString &path, Wait wait);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    bool isHeldByAnother() const { return m_heldByAnother; }
    /// Puts the file, or the folder's list of names, on disk.
    void sync() const;

private:
    int m_descriptor = -1;
    bool m_heldByAnother = false;
};

} // namespace saltlift
