#include "benches.h"

#include "app/host/scripts.h"

#include <QApplication>
#include <QJsonDocument>

#include <cstdio>

using namespace saltlift;

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    const QString what = words.value(1);
    QByteArray output;
    if (what == "probe")
        output = probeScript(false);
    else if (what == "scans")
        output = QJsonDocument(bench::repeatedScans(words.value(2), words.value(3), words.value(4).toInt())).toJson();
    else if (what == "scale")
        output = QJsonDocument(bench::atScale(words.value(2).toInt(), words.value(3).toLongLong())).toJson();
    else if (what == "window")
        output = QJsonDocument(bench::inTheWindow(words.value(2).toInt(), words.value(3).toInt())).toJson();
    else
        qFatal("Usage: saltlift-bench probe | scans INVENTORY SSH_CONFIG TIMES | scale HOSTS FLOOD | window HOSTS "
               "AT_ONCE");
    return std::fputs(output.constData(), stdout) < 0 ? 1 : 0;
}
