#pragma once

#include "models/views/tone.h"

#include <QWidget>

#include <functional>

namespace saltlift {

/// Notices across the top of the window, which stay until they are dealt with but block nothing.
class Banners : public QWidget
{
    Q_OBJECT

public:
    Banners();

    /// Replaces the notice with the same key. With a verb, it has a button that takes it down and calls `act`.
    void post(const QString &key, Tone tone, const QString &text, const QString &verb = {},
              std::function<void()> act = {});
    void withdraw(const QString &key);

private:
    QHash<QString, QWidget *> m_banners;
};

} // namespace saltlift
