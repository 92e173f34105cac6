#pragma once

#include "app/desktop/controller.h"

#include <QTimer>

namespace saltlift {

/// Asks the masters to match the target in the search box, once the operator has stopped typing.
class SearchController : public Controller
{
    Q_OBJECT

public:
    explicit SearchController(const DesktopParts &parts);

private:
    void ask();

    QString m_text;
    QTimer m_typing;
};

} // namespace saltlift
