#pragma once

#include "app/host/readers/probe_reader.h"
#include "app/host/scripts.h"

#include <QProcess>

namespace saltlift {

inline QByteArray runInShell(const QByteArray &script)
{
    QProcess shell;
    shell.start("sh", QStringList());
    shell.write(script);
    shell.closeWriteChannel();
    shell.waitForFinished(100000);
    return shell.readAllStandardOutput();
}

/// Runs commands with the functions of resources/host that they need.
inline QByteArray runWithFunctions(const QString &commands)
{
    return runInShell(withFunctions(commands));
}

/// From a reply's lines, with bars for tabs.
inline Facts factsOf(const QByteArray &lines, const Facts *earlier = nullptr)
{
    QByteArray reply = "@sl1|begin\n@sl1|" + QByteArray(lines).replace("\n", "\n@sl1|") + "\n@sl1|end\n";
    return readFacts(*parseReply(reply.replace('|', '\t')), earlier);
}

} // namespace saltlift
