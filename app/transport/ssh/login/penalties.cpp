#include "app/transport/ssh/login/penalties.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

namespace saltlift::ssh {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::seconds mostOwed = 15s - Penalties::forRefusal;

// A file's modification time is when its debt runs out. One that lies too far ahead means that the clock was set back.
std::chrono::milliseconds debtIn(const QString &file)
{
    const std::chrono::milliseconds debt(QDateTime::currentDateTime().msecsTo(QFileInfo(file).lastModified()));
    if (debt > 0ms && debt <= 1min)
        return debt;
    QFile::remove(file);
    return 0ms;
}

} // namespace

bool Penalties::areChargedBy(const QString &serverBanner)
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
    if (m_begun && --m_penalties.m_underWay[m_file] == 0)
        m_penalties.m_underWay.remove(m_file);
    if (m_price == 0s)
        return;
    const QDateTime paid = QDateTime::currentDateTime().addMSecs((debtIn(m_file) + m_price).count());
    if (QFile file(m_file); QDir().mkpath(m_penalties.m_folder) && file.open(QIODevice::Append))
        file.setFileTime(paid, QFileDevice::FileModificationTime);
}

bool Penalties::Attempt::tryToBegin()
{
    const std::lock_guard lock(m_penalties.m_mutex);
    m_begun = debtIn(m_file) + (m_penalties.m_underWay.value(m_file) + 1) * forRefusal <= mostOwed;
    if (m_begun)
        ++m_penalties.m_underWay[m_file];
    return m_begun;
}

} // namespace saltlift::ssh
