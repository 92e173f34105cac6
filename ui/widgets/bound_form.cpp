#include "ui/widgets/bound_form.h"

#include "models/base/text.h"
#include "ui/dialogs/host_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/box_layouts.h"
#include "ui/widgets/plain_widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTimeZone>
#include <QTimer>
#include <QToolButton>

namespace saltlift {

namespace {

QFormLayout *newSection(QWidget *body)
{
    auto *section = new QFormLayout(body);
    section->setContentsMargins(0, 2, 0, 8);
    section->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    section->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return section;
}

QWidget *sideBySide(QWidget *first, QWidget *second)
{
    auto *both = new QWidget;
    hbox({first, second}, both)->setContentsMargins({});
    both->setFocusProxy(first);
    return both;
}

// Returns an empty text for a field that is not set: no text, zero, or a box that is not ticked.
QString valueIn(const QWidget *field)
{
    if (const auto *line = qobject_cast<const QLineEdit *>(field))
        return line->text();
    if (const auto *lines = qobject_cast<const QPlainTextEdit *>(field))
        return lines->toPlainText()
            .remove(QRegularExpression(QStringLiteral(" *=.*")))
            .trimmed()
            .replace('\n', QStringLiteral(" → "));
    if (const auto *box = qobject_cast<const QComboBox *>(field))
        return box->currentIndex() == 0 && box->currentText() == box->itemText(0) ? QString() : box->currentText();
    if (const auto *box = qobject_cast<const QCheckBox *>(field))
        return box->isChecked() ? box->text() : QString();
    if (const auto *number = qobject_cast<const QAbstractSpinBox *>(field))
        return !number->isEnabledTo(number->parentWidget()) || number->text() == number->specialValueText()
                   ? QString()
                   : number->text();
    const QWidget *second = field->layout()->itemAt(1)->widget();
    if (const auto *unit = qobject_cast<const QComboBox *>(second))
        return valueIn(field->focusProxy()).isEmpty() ? QString()
                                                      : valueIn(field->focusProxy()) + ' ' + unit->currentText();
    return valueIn(second);
}

QTimeZone zoneNamed(const QString &name)
{
    return name.isEmpty() ? QTimeZone::systemTimeZone() : QTimeZone(name.toUtf8());
}

} // namespace

BoundForm::BoundForm()
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    column->setAlignment(Qt::AlignTop);
    column->setSpacing(2);
    auto *body = new QWidget;
    m_section = newSection(body);
    column->addWidget(body);
}

std::optional<Error> BoundForm::readFields() const
{
    for (const Reader &read : m_readers) {
        if (auto error = read())
            return error;
    }
    return std::nullopt;
}

void BoundForm::beginSection(const QString &name, const QString &title)
{
    auto *heading = new QToolButton;
    heading->setObjectName(name);
    heading->setText(title);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setArrowType(Qt::RightArrow);
    heading->setAutoRaise(true);
    emphasize(heading);
    auto *body = new QWidget;
    m_section = newSection(body);
    layout()->addWidget(heading);
    layout()->addWidget(body);
    body->hide();
    QLabel *values = paragraph({}, name + "Values");
    values->setContentsMargins(24, 0, 0, 4);
    values->setForegroundRole(QPalette::PlaceholderText);
    layout()->addWidget(values);
    m_fields = &m_sections.emplace_back();
    const auto showValues = [values, body, fields = m_fields] {
        QStringList parts;
        for (const auto &[caption, field] : std::as_const(*fields)) {
            if (const QString value = valueIn(field); !value.isEmpty())
                parts << (caption + ' ' + value).trimmed();
        }
        values->setText(parts.isEmpty() ? tr("Nothing set") : printable(parts.join('\n')));
        values->setVisible(body->isHidden());
    };
    QTimer::singleShot(0, values, showValues);
    connect(heading, &QToolButton::clicked, body, [heading, body, showValues] {
        body->setVisible(body->isHidden());
        showValues();
        heading->setArrowType(body->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
}

void BoundForm::reveal(const QString &name)
{
    auto *field = findChild<QWidget *>(name);
    QWidget *body = field;
    while (body->parentWidget() != this)
        body = body->parentWidget();
    if (body->isHidden())
        qobject_cast<QToolButton *>(layout()->itemAt(layout()->indexOf(body) - 1)->widget())->click();
    field->setFocus();
}

void BoundForm::addRow(const QString &name, const QString &caption, QWidget *field, Reader reader)
{
    QWidget *input = field->focusProxy() && field->layout() ? field->focusProxy() : field;
    input->setObjectName(name);
    if (caption.isEmpty()) {
        m_section->addRow(field);
    } else if (caption.size() > 28) {
        // Beside its field, a caption this long would make the form wider than its place.
        m_section->addRow(paragraph(caption));
        m_section->addRow(field);
    } else {
        m_section->addRow(caption, field);
    }
    if (!caption.isEmpty())
        input->setAccessibleName(caption);
    if (m_fields)
        m_fields->emplaceBack(caption, field);
    m_readers << std::move(reader);
}

QLineEdit *BoundForm::addLine(const QString &name, const QString &caption, const QString &text, const QString &hint,
                              std::function<std::optional<Error>(const QString &)> read)
{
    auto *line = new QLineEdit(text);
    line->setPlaceholderText(hint);
    line->setToolTip(hint);
    connect(line, &QLineEdit::textChanged, this, &BoundForm::edited);
    addRow(name, caption, line, [line, read = std::move(read)] { return read(line->text().trimmed()); });
    return line;
}

QLineEdit *BoundForm::addText(const QString &name, const QString &caption, QString &value, const QString &hint)
{
    return addLine(name, caption, value, hint, [&value](const QString &text) {
        value = text;
        return std::nullopt;
    });
}

void BoundForm::addFolder(const QString &name, const QString &caption, QString &value, const QString &hint)
{
    QLineEdit *line = addText(name, caption, value, hint);
    QAction *browse = line->addAction(iconOf(Symbol::Folder), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder"));
    connect(browse, &QAction::triggered, line, [line, browse] {
        askFolder(line, browse->text(), [line](const QString &folder) { line->setText(folder); });
    });
}

void BoundForm::addList(const QString &name, const QString &caption, QStringList &value, const QString &hint)
{
    addLine(name, caption, value.join(", "), hint, [&value](const QString &text) {
        value = commaList(text);
        return std::nullopt;
    });
}

void BoundForm::addNumber(const QString &name, const QString &caption, int &value, const QString &zeroMeans)
{
    auto *box = new QSpinBox;
    box->setRange(zeroMeans.isEmpty() ? 1 : 0, 100'000);
    box->setSpecialValueText(zeroMeans);
    box->setValue(value);
    connect(box, &QSpinBox::valueChanged, this, &BoundForm::edited);
    addRow(name, caption, box, [box, &value] {
        value = box->value();
        return std::nullopt;
    });
}

void BoundForm::addDuration(const QString &name, const QString &caption, Seconds &value, const QString &zeroMeans)
{
    auto *amount = new QSpinBox;
    amount->setRange(zeroMeans.isEmpty() ? 1 : 0, 604'800);
    amount->setSpecialValueText(zeroMeans);
    auto *unit = new QComboBox;
    unit->setObjectName(name + "Unit");
    unit->setAccessibleName(tr("Unit"));
    unit->addItem(tr("s"), 1);
    unit->addItem(tr("min"), 60);
    unit->addItem(tr("h"), 3600);
    const auto seconds = static_cast<int>(value.count());
    unit->setCurrentIndex(seconds % 60 != 0 ? 0 : seconds % 3600 != 0 || seconds == 0 ? 1 : 2);
    unit->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    amount->setValue(seconds / unit->currentData().toInt());
    connect(amount, &QSpinBox::valueChanged, this, &BoundForm::edited);
    connect(unit, &QComboBox::currentIndexChanged, this, &BoundForm::edited);
    addRow(name, caption, sideBySide(amount, unit), [amount, unit, &value] {
        value = Seconds(amount->value() * unit->currentData().toLongLong());
        return std::nullopt;
    });
}

void BoundForm::addLines(const QString &name, const QString &caption, const QStringList &lines, const QString &hint,
                         std::function<std::optional<Error>(const QStringList &)> read)
{
    auto *box = new QPlainTextEdit(lines.join('\n'));
    box->setPlaceholderText(hint);
    box->setTabChangesFocus(true);
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setFixedHeight(fontMetrics().lineSpacing() * 5 + 14);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QPlainTextEdit::textChanged, this, &BoundForm::edited);
    addRow(name, caption, box, [box, read = std::move(read)] {
        QStringList given = box->toPlainText().split('\n');
        given.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
        return read(given);
    });
}

void BoundForm::addSwitch(const QString &name, const QString &text, bool &value)
{
    auto *box = new QCheckBox(text);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, &BoundForm::edited);
    addRow(name, {}, box, [box, &value] {
        value = box->isChecked();
        return std::nullopt;
    });
}

QComboBox *BoundForm::addChoice(const QString &name, const QString &caption, QString &value, const QString &emptyMeans,
                                const QStringList &choices)
{
    auto *box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(QStringList{emptyMeans} + choices);
    box->setCurrentText(value.isEmpty() ? emptyMeans : value);
    // Completing "3006.2" to "3006.29" would choose a version for the operator.
    box->setCompleter(nullptr);
    connect(box, &QComboBox::currentTextChanged, this, &BoundForm::edited);
    addRow(name, caption, box, [box, emptyMeans, &value] {
        value = box->currentText() == emptyMeans ? QString() : box->currentText().trimmed();
        return std::nullopt;
    });
    return box;
}

void BoundForm::addTime(const QString &name, const QString &caption, QDateTime &value, const QString &zone,
                        Seconds fromNow)
{
    auto *used = new QCheckBox;
    used->setChecked(value.isValid());
    used->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    // The field holds a wall-clock time. UTC keeps this machine's daylight saving from changing it.
    auto *time = new QDateTimeEdit;
    time->setObjectName(name + "Time");
    time->setAccessibleName(caption);
    time->setTimeSpec(Qt::UTC);
    time->setDisplayFormat("yyyy-MM-dd HH:mm");
    const QDateTime shown =
        (value.isValid() ? value : QDateTime::currentDateTime().addSecs(fromNow.count())).toTimeZone(zoneNamed(zone));
    time->setDateTime(QDateTime(shown.date(), QTime(shown.time().hour(), shown.time().minute()), Qt::UTC));
    time->setEnabled(used->isChecked());
    connect(used, &QCheckBox::toggled, time, &QWidget::setEnabled);
    connect(used, &QCheckBox::toggled, this, &BoundForm::edited);
    connect(time, &QDateTimeEdit::dateTimeChanged, this, &BoundForm::edited);
    addRow(name, caption, sideBySide(used, time), [used, time, &value, &zone]() -> std::optional<Error> {
        const QTimeZone named = zoneNamed(zone);
        value = {};
        // validate() reports a zone that does not exist.
        if (!used->isChecked() || !named.isValid())
            return std::nullopt;
        value = QDateTime(time->date(), time->time(), named).toUTC();
        if (value.isValid() && value.toTimeZone(named).time() == time->time())
            return std::nullopt;
        return Error{ErrorId::BadOption, tr("The clocks skip %1 in that time zone.").arg(time->text())};
    });
}

} // namespace saltlift
