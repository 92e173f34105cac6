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
    /// Colours a word; it never stands in for one.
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

    // The same for programs, in ids that never change with the language.
    QJsonObject document;
    QStringList recordKeys;
    QJsonArray records; ///< Hosts as the document has them.
};

/// In the order in which they started, whatever the order given. An empty id, or none, is the latest run.
Result<Report> reportOfRuns(Store &store, const QStringList &runIds);
/// All runs of the change that this run belongs to.
Result<Report> reportOfChange(Store &store, const QString &runId);
/// Error NoSuchTicket.
Result<Report> reportOfTicket(Store &store, const QString &ticket);
Report reportOfPlan(const Plan &plan);
Report reportOfFleet(const HostRecords &records);

/// For any thread. PDF needs a QGuiApplication, for which the offscreen platform will do.
Result<QByteArray> render(const Report &report, ReportFormat format);

} // namespace saltlift
