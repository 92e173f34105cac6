#include "app/store/plan_file.h"

#include "models/json/plan_json.h"

#include <QFile>

namespace saltlift {

Result<Plan> readPlanFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{"bad-plan", path + ": " + file.errorString()};
    QByteArray content;
    for (QByteArray piece; content.size() <= largestPlanFile && !(piece = file.read(1 << 20)).isEmpty();)
        content += piece;
    return planFromJson(content, path);
}

} // namespace saltlift
