#pragma once

#include "models/views/text_table_model.h"

#include <QTreeView>

namespace saltlift {

/// The view of a TextTableModel, which it owns.
class TextTable : public QTreeView
{
    Q_OBJECT

public:
    TextTable(const QString &name, const QString &accessibleName, const QStringList &headers, int toneColumn = 0);

    void setRows(const TextRows &rows);
    const TextRows &rows() const { return m_model->rows(); }
    /// Shown while there are no rows.
    void setPlaceholder(const QString &text);
    /// An unknown key selects nothing.
    void choose(const QString &key);
    /// Like choose(), but emits no signal.
    void chooseSilently(const QString &key);
    QString currentKey() const;
    QStringList selectedKeys() const;

signals:
    void keyChosen(const QString &key);
    void keyActivated(const QString &key);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    TextTableModel *m_model;
    QString m_placeholder;
    bool m_merging = false;
};

} // namespace saltlift
