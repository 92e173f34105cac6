#pragma once

#include "models/options/plan_options.h"

#include <QFormLayout>
#include <QWidget>

#include <functional>
#include <list>

class QComboBox;
class QLineEdit;

namespace saltlift {

/// Fields in folding sections, each tied to a value that outlives the form. A field starts with its value, and
/// readFields() writes them all back.
class BoundForm : public QWidget
{
    Q_OBJECT

public:
    using Reader = std::function<std::optional<Error>()>;

    BoundForm();

    /// Unfolds the section of that field, and puts the cursor there.
    void reveal(const QString &name);

signals:
    void edited();

protected:
    /// Stops at the first field that cannot be read.
    std::optional<Error> readFields() const;
    /// The fields that follow go under this heading, folded away at first. Folded, it shows their values.
    void beginSection(const QString &name, const QString &title);

    void addRow(const QString &name, const QString &caption, QWidget *field, Reader reader);
    QLineEdit *addLine(const QString &name, const QString &caption, const QString &text, const QString &hint,
                       std::function<std::optional<Error>(const QString &)> read);
    QLineEdit *addText(const QString &name, const QString &caption, QString &value, const QString &hint);
    void addFolder(const QString &name, const QString &caption, QString &value, const QString &hint);
    void addList(const QString &name, const QString &caption, QStringList &value, const QString &hint);
    void addNumber(const QString &name, const QString &caption, int &value, const QString &zeroMeans);
    void addDuration(const QString &name, const QString &caption, Seconds &value, const QString &zeroMeans);
    /// One value a line.
    void addLines(const QString &name, const QString &caption, const QStringList &lines, const QString &hint,
                  std::function<std::optional<Error>(const QStringList &)> read);
    void addSwitch(const QString &name, const QString &text, bool &value);
    /// Offers `choices` and takes any other text too. `emptyMeans` labels the empty value.
    QComboBox *addChoice(const QString &name, const QString &caption, QString &value, const QString &emptyMeans,
                         const QStringList &choices);
    /// The time of day is read in `zone`, so that field must come before this one.
    void addTime(const QString &name, const QString &caption, QDateTime &value, const QString &zone, Seconds fromNow);

private:
    QFormLayout *m_section = nullptr;
    QList<Reader> m_readers;
    QList<std::pair<QString, QWidget *>> *m_fields = nullptr; ///< Of the section being filled, with their captions.
    std::list<QList<std::pair<QString, QWidget *>>> m_sections;
};

} // namespace saltlift
