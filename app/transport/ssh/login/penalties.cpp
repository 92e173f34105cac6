#include "app/transport/ssh/login/penalties.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

namespace saltlift::ssh {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::seconds largestSafePenalty = 15s - Penalties::forRefusal;

// A file's modification time is when its penalty expires. A time too far ahead means that the clock was set back.
std::chrono::milliseconds penaltyIn(const QString &file)
{
    const std::chrono::milliseconds penalty(QDateTime::currentDateTime().msecsTo(QFileInfo(file).lastModified()));
    if (penalty > 0ms && penalty <= 1min)
        return penalty;
    QFile::remove(file);
    return 0ms;
}

} // namespace

bool Penalties::areUsedBy(const QString &serverBanner)
{
    static const QRegularExpression openSsh(QStringLiteral(R"(\ASSH-2\.0-OpenSSH_(\d+\.\d+))"));
    return QVersionNumber::fromString(openSsh.match(serverBanner).captured(1)) >= QVersionNumber(9, 8);
}

Penalties::Attempt::Attempt(Penalties &penalties, const QString &route)
    : m_penalties(penalties),
      m_file(penalties.m_folder + '/' + QCryptographicHash::hash(route.toUtf8(), QCryptographicHash::Sha256).toHex())
{}

Penalties::Attempt::~Attempt()
{
    const std::lock_guard lock(m_penalties.m_mutex);
    if (m_begun && --m_penalties.m_inProgress[m_file] == 0)
        m_penalties.m_inProgress.remove(m_file);
    if (m_penalty == 0s)
        return;
    const QDateTime expiry = QDateTime::currentDateTime().addMSecs((penaltyIn(m_file) + m_penalty).count());
    if (QFile file(m_file); QDir().mkpath(m_penalties.m_folder) && file.open(QIODevice::Append))
        file.setFileTime(expiry, QFileDevice::FileModificationTime);
}

bool Penalties::Attempt::tryToBegin()
{
    const std::lock_guard lock(m_penalties.m_mutex);
    m_begun = penaltyIn(m_file) + (m_penalties.m_inProgress.value(m_file) + 1) * forRefusal <= largestSafePenalty;
    if (m_begun)
        ++m_penalties.m_inProgress[m_file];
    return m_begun;
}

} // namespace saltlift::ssh
