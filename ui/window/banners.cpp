#include "ui/window/banners.h"

#include "ui/dialogs/prompts.h"
#include "ui/style/theme.h"
#include "ui/widgets/box_layouts.h"

#include <QPainter>
#include <QStackedLayout>

namespace saltlift {

namespace {

class TintedStrip : public QWidget
{
public:
    explicit TintedStrip(Tone tone) : m_tone(tone) {}
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).fillRect(rect(), blend(palette().color(QPalette::Base), toneColor(m_tone, palette()), 0.18F));
    }

private:
    Tone m_tone;
};

} // namespace

Banners::Banners() : m_stack(new QStackedLayout), m_next(namedButton({}, "nextNotice"))
{
    auto *place = new QWidget;
    place->setLayout(m_stack);
    hbox({{place, 1}, m_next, m_message}, this)->setContentsMargins(0, 1, 8, 0);
    m_next->setFlat(true);
    m_message->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_message->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_message->setMaximumWidth(fontMetrics().averageCharWidth() * 70);
    setFixedHeight(m_next->sizeHint().height() + 3);
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_stack->setCurrentIndex((m_stack->currentIndex() + 1) % m_stack->count());
        showCount();
    });
    m_fade.setSingleShot(true);
    connect(&m_fade, &QTimer::timeout, m_message, &QLabel::clear);
    showCount();
}

void Banners::showCount()
{
    m_next->setVisible(m_stack->count() > 1);
    m_next->setText(tr("Notice %1 of %2").arg(m_stack->currentIndex() + 1).arg(m_stack->count()));
}

void Banners::say(const QString &text)
{
    m_message->say(text);
    m_fade.start(std::chrono::seconds(15));
}

void Banners::addNote(const QString &key, const QString &text)
{
    QStringList notes = m_notes.value(key) << text;
    notes.removeDuplicates();
    post(key, Tone::Note,
         notes.size() == 1 ? text : tr("%n note(s). The last: %1", nullptr, static_cast<int>(notes.size())).arg(text),
         tr("Show"), [this, notes] { tell(window(), notes.join("\n\n")); });
    m_notes.insert(key, notes);
}

void Banners::post(const QString &key, Tone tone, const QString &text, const QString &verb, std::function<void()> act)
{
    withdraw(key);
    auto *banner = new TintedStrip(tone);
    banner->setAccessibleName(text);
    auto *row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 1, 6, 1);
    row->addWidget(new ToneMark(tone));
    auto *words = new ElidedLabel("banner " + key);
    words->say(text);
    row->addWidget(words, 1);
    // A failure may be longer than the line, and must be readable without a mouse.
    if (verb.isEmpty() && tone <= Tone::Warning) {
        QPushButton *read = namedButton(tr("Show"), "show " + key);
        connect(read, &QPushButton::clicked, this, [this, text] { tell(window(), text); });
        row->addWidget(read);
    }
    if (!verb.isEmpty()) {
        QPushButton *button = namedButton(verb, "act on " + key);
        connect(button, &QPushButton::clicked, this, [this, key, act = std::move(act)] {
            withdraw(key);
            act();
        });
        row->addWidget(button);
    }
    QPushButton *dismiss = namedButton(tr("Dismiss"), "dismiss " + key);
    dismiss->setFlat(true);
    connect(dismiss, &QPushButton::clicked, this, [this, key] { withdraw(key); });
    row->addWidget(dismiss);
    // A note must not cover a warning or an error.
    const auto *shown = static_cast<const TintedStrip *>(m_stack->currentWidget());
    m_stack->addWidget(banner);
    if (!shown || tone != Tone::Note || shown->tone() > Tone::Warning)
        m_stack->setCurrentWidget(banner);
    m_banners.insert(key, banner);
    showCount();
}

void Banners::withdraw(const QString &key)
{
    m_notes.remove(key);
    if (QWidget *banner = m_banners.take(key)) {
        m_stack->removeWidget(banner);
        banner->hide();
        banner->deleteLater();
        showCount();
    }
}

} // namespace saltlift
