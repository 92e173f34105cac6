#include "ui/widgets/text_table.h"

#include "models/views/wording.h"
#include "ui/hosts/selection.h"
#include "ui/style/theme.h"
#include "ui/style/tone_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace saltlift {

TextTable::TextTable(const QString &name, const QString &accessibleName, const QStringList &headers, int toneColumn)
    : m_model(new TextTableModel(headers, toneColumn, this))
{
    setObjectName(name);
    setModel(m_model);
    setItemDelegate(new ToneDelegate(this));
    setRootIsDecorated(false);
    setAccessibleName(accessibleName);
    header()->setAccessibleName(accessibleName);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setResizeContentsPrecision(60);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit keyActivated(index.data(KeyRole).toString()); });
}

void TextTable::setRows(const TextRows &rows)
{
    if (rows == m_model->rows())
        return;
    const QString current = currentKey();
    const QScopedValueRollback merging(m_merging, true);
    m_model->setRows(rows);
    // Qt moves the selection of a removed row to the next row, which the operator did not choose.
    if (currentKey() != current)
        choose(current);
    for (int column = 0; column < m_model->columnCount() - 1; ++column) {
        if (header()->sectionResizeMode(column) == QHeaderView::Interactive)
            resizeColumnToContents(column);
    }
}

void TextTable::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void TextTable::choose(const QString &key)
{
    selectionModel()->setCurrentIndex(m_model->indexOf(key),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TextTable::chooseSilently(const QString &key)
{
    const QSignalBlocker blocker(this);
    choose(key);
}

QString TextTable::currentKey() const
{
    return chosenKey(*selectionModel());
}

QStringList TextTable::selectedKeys() const
{
    QStringList keys;
    for (const int row : chosenRows(*selectionModel()))
        keys << rows().at(row).key;
    return keys;
}

void TextTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_merging)
        emit keyChosen(currentKey());
}

bool TextTable::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

void TextTable::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTreeView::keyPressEvent(event);
    QString text;
    for (const int row : chosenRows(*selectionModel()))
        text += clipboardLine(rows().at(row).cells);
    QApplication::clipboard()->setText(text);
}

void TextTable::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!rows().isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(secondaryTextColor(palette()));
    painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace saltlift
