#pragma once

#include "models/views/tone.h"

#include <QAbstractTableModel>

namespace saltlift {

struct TextRow {
    QString key; ///< Unique in its table.
    QStringList cells;
    Tone tone = Tone::None;
    bool heading = false; ///< Cannot be selected.

    bool operator==(const TextRow &) const = default;
};

using TextRows = QList<TextRow>;

/// A table of ready text. New rows are merged with the old by key, so that selection and scrolling survive.
class TextTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit TextTableModel(QStringList headers, int toneColumn = 0, QObject *parent = nullptr);

    void setRows(const TextRows &rows);
    const TextRows &rows() const { return m_rows; }
    QModelIndex indexOf(const QString &key) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    void removeAllExcept(const QHash<QString, int> &places);

    QStringList m_headers;
    int m_toneColumn;
    TextRows m_rows;
};

} // namespace saltlift
