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
        output = probeScript(ProbeDepth::Brief, words.value(2));
    else if (what == "scans")
        output = QJsonDocument(bench::repeatedScans(words.value(2), words.value(3), words.value(4).toInt(),
                                                    words.value(5).toInt()))
                     .toJson();
    else if (what == "scale")
        output = QJsonDocument(bench::atScale(words.value(2).toInt())).toJson();
    else if (what == "sample")
        output = QJsonDocument(bench::sampled(words.value(2).toInt(), words.value(3).toInt())).toJson();
    else if (what == "window")
        output = QJsonDocument(bench::inTheWindow(words.value(2).toInt(), words.value(3).toInt())).toJson();
    else if (what == "publishes")
        output = QJsonDocument(bench::throughTheMaster(words.value(2).toInt())).toJson();
    else
        qFatal("Usage: saltlift-bench probe [STAMP] | scans INVENTORY SSH_CONFIG TIMES AT_ONCE | scale HOSTS | "
               "sample HOSTS KINDS | window HOSTS AT_ONCE | publishes HOSTS");
    return std::fputs(output.constData(), stdout) < 0 ? 1 : 0;
}
