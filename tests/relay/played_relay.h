#pragma once

#include "app/transport/interface/transport.h"

// The words of relay.py, for transports whose hosts are simulated.
namespace saltlift::played {

struct Publish {
    int number = 0;
    QList<std::pair<QString, QByteArray>> scripts; ///< What each minion would pick from the bundle, by its id.
};

Publish publishIn(const QByteArray &line);

inline const QByteArray ready = "{\"ready\": true}\n";
QByteArray answer(int number, const QString &id, const QString &version, const QByteArray &output);
QByteArray silence(int number, const QString &id);

} // namespace saltlift::played
