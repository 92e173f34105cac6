#pragma once

#include "models/base/message.h"

#include <QCoreApplication>

#include <chrono>

namespace saltlift::ssh {

/// The translation context of the transport's messages, and helpers that format parts of them.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(saltlift::ssh::Wording)

public:
    /// The end of what a program printed, as one line that is safe to show.
    static QString lastWords(const QByteArray &output);
    static Message duration(std::chrono::milliseconds time);
    static Message place(const QString &hostName, int port);
    static QString systemError(int code);
};

} // namespace saltlift::ssh
