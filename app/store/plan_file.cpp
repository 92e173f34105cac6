#include "app/store/plan_file.h"

#include "models/json/plan_json.h"

#include <QCryptographicHash>
#include <QFile>

namespace saltlift {

Result<Plan> readPlanFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorId::BadPlan, path + ": " + file.errorString()};
    QByteArray content;
    for (QByteArray piece; content.size() <= largestPlanFile && !(piece = file.read(1 << 20)).isEmpty();)
        content += piece;
    Result<Plan> plan = planFromJson(content, path);
    if (plan)
        plan->fileDigest = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
    return plan;
}

} // namespace saltlift
