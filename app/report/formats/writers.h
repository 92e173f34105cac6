#pragma once

#include "app/report/report.h"

namespace saltlift {

QByteArray writeHtml(const Report &report);
Result<QByteArray> writePdf(const Report &report);
QByteArray writeCsv(const Report &report);
QByteArray writeMarkdown(const Report &report);

} // namespace saltlift
