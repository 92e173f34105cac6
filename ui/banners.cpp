#include "ui/banners.h"

#include "ui/plain_widgets.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace saltlift {

namespace {

class TintedStrip : public QWidget
{
public:
    explicit TintedStrip(Tone tone) : m_tone(tone) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).fillRect(rect(), blend(palette().color(QPalette::Base), toneColor(m_tone, palette()), 0.18F));
    }

private:
    Tone m_tone;
};

} // namespace

Banners::Banners()
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
}

void Banners::post(const QString &key, Tone tone, const QString &text, const QString &verb, std::function<void()> act)
{
    withdraw(key);
    auto *banner = new TintedStrip(tone);
    banner->setAccessibleName(text);
    auto *row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(new ToneMark(tone));
    row->addWidget(paragraph(text.left(600).section('\n', 0, 4), "banner " + key), 1);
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
    layout()->addWidget(banner);
    m_banners.insert(key, banner);
}

void Banners::withdraw(const QString &key)
{
    if (QWidget *banner = m_banners.take(key)) {
        banner->hide();
        banner->deleteLater();
    }
}

} // namespace saltlift
