#include "relay.h"

namespace saltlift::fixtures {

Relay::Relay(quint16 serverPort)
{
    setListenBacklogSize(1024);
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this, serverPort] {
        while (QTcpSocket *client = nextPendingConnection()) {
            ++m_accepted;
            if (serverPort == 0)
                continue;
            auto *server = new QTcpSocket(this);
            server->connectToHost(QHostAddress::LocalHost, serverPort);
            connect(server, &QTcpSocket::disconnected, this, [this] { ++m_endedByServer; });
            carry(client, server);
            carry(server, client);
        }
    });
}

void Relay::carry(QTcpSocket *from, QTcpSocket *to)
{
    connect(from, &QTcpSocket::readyRead, to, [from, to] { to->write(from->readAll()); });
    connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
}

void Relay::silence()
{
    for (QTcpSocket *socket : findChildren<QTcpSocket *>())
        socket->blockSignals(true);
}

void Relay::cut()
{
    for (QTcpSocket *socket : findChildren<QTcpSocket *>())
        socket->abort();
}

} // namespace saltlift::fixtures
