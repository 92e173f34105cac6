#include "app/report/formats/writers.h"

#include <QJsonDocument>

namespace saltlift {

Result<QByteArray> render(const Report &report, ReportFormat format)
{
    switch (format) {
    case ReportFormat::Html: return writeHtml(report);
    case ReportFormat::Pdf: return writePdf(report);
    case ReportFormat::Csv: return writeCsv(report);
    case ReportFormat::Markdown: return writeMarkdown(report);
    case ReportFormat::Json: break;
    }
    return QJsonDocument(report.document).toJson();
}

} // namespace saltlift
