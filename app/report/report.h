#pragma once

#include "models/fleet/host_record.h"
#include "models/plan/plan.h"

#include <QJsonArray>
#include <QJsonObject>

namespace saltlift {

class Store;

enum class ReportFormat { Html, Pdf, Csv, Json, Markdown };
template <>
inline constexpr std::array enumIds<ReportFormat>{"html", "pdf", "csv", "json", "md"};

/// What a report says, in no format. All of its text is plain, and may come from a host.
struct Report {
    /// A tone only adds colour. The words must be clear without it.
    enum class Tone { Plain, Good, Warn, Bad };

    struct Text {
        QString text;
        Tone tone = Tone::Plain;
    };

    struct Tally {
        Text label;
        qsizetype count = 0;
    };

    struct Detail {
        QString label;
        QString value;
    };
    using Details = QList<Detail>;

    struct Column {
        QString title;
        int weight = 1; ///< Its share of the width.
    };
    struct Row {
        QList<Text> cells;
        QStringList notes; ///< Sentences that belong to the row as a whole.
    };
    struct Table {
        QList<Column> columns;
        QList<Row> rows;
    };

    /// How many hosts have each version, at two times.
    struct Chart {
        struct Entry {
            QString version;
            std::array<qsizetype, 2> counts{};
        };
        std::array<QString, 2> series;
        QList<Entry> entries;
        /// The count of a full bar; at least 1.
        qsizetype largest = 1;
    };

    struct Timeline {
        struct Span {
            QString label;
            QString time;
            Text result;
            double from = 0; ///< Shares of the whole; equal for a wave that never began.
            double to = 0;
        };
        QString start;
        QString end;
        QList<Span> spans;
    };

    /// Text whose lines matter: a log, a diff, a list of steps.
    struct Excerpt {
        QString title;
        QString text;
    };
    using Excerpts = QList<Excerpt>;

    struct Section {
        QString title;
        QString lead;
        std::variant<std::monostate, Details, Table, Chart, Timeline, Excerpts> body;
    };

    QString title;
    QString byline;
    Text verdict;
    QList<Tally> tallies;
    QList<Section> sections;

    // The same content for programs, with ids that do not depend on the language.
    QJsonObject document;
    QStringList recordKeys;
    QJsonArray records; ///< Hosts as the document has them.
};

/// The runs are reported in the order in which they started. An empty id, or no id, means the latest run.
Result<Report> reportOfRuns(Store &store, const QStringList &runIds);
/// All runs of the change that this run belongs to.
Result<Report> reportOfChange(Store &store, const QString &runId);
/// Fails with NoSuchTicket if no run has the ticket.
Result<Report> reportOfTicket(Store &store, const QString &ticket);
Report reportOfPlan(const Plan &plan);
Report reportOfFleet(const HostRecords &records);

/// Any thread may call this. PDF needs a QGuiApplication; the offscreen platform is enough.
Result<QByteArray> render(const Report &report, ReportFormat format);

} // namespace saltlift
