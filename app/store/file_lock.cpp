#include "app/store/file_lock.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace saltlift {

FileLock::FileLock(const QString &path, Wait wait)
    : m_descriptor(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC))
{
    if (m_descriptor < 0)
        return;
    int result = 0;
    do {
        result = ::flock(m_descriptor, wait == Wait::Yes ? LOCK_EX : LOCK_EX | LOCK_NB);
    } while (result != 0 && errno == EINTR);
    m_heldByAnother = result != 0 && errno == EWOULDBLOCK;
}

FileLock::~FileLock()
{
    if (m_descriptor < 0)
        return;
    // A child between fork and exec shares the descriptor, so closing alone may not unlock.
    ::flock(m_descriptor, LOCK_UN);
    ::close(m_descriptor);
}

void FileLock::sync() const
{
    ::fsync(m_descriptor);
}

} // namespace saltlift
