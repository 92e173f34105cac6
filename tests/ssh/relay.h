#pragma once

#include <QTcpServer>
#include <QTcpSocket>

namespace saltlift::fixtures {

/// A network between client and server that can be made to fail. Without a server it accepts and says nothing.
class Relay : public QTcpServer
{
public:
    explicit Relay(quint16 serverPort = 0);

    /// The connections that are open now stay open, and carry nothing more.
    void silence();
    void cut();
    int accepted() const { return m_accepted; }
    int endedByServer() const { return m_endedByServer; }

private:
    void carry(QTcpSocket *from, QTcpSocket *to);

    int m_accepted = 0;
    int m_endedByServer = 0;
};

} // namespace saltlift::fixtures
