#include "app/desktop/hosts/search_controller.h"

#include "models/fleet/selection.h"

namespace saltlift {

SearchController::SearchController(const DesktopParts &parts) : Controller(parts)
{
    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(600));
    connect(&m_typing, &QTimer::timeout, this, &SearchController::ask);
    connect(&window.page(), &FleetPage::searched, this, [this](const QString &text) {
        m_text = text;
        m_typing.start();
    });
}

void SearchController::ask()
{
    const auto target = Target::parse(m_text);
    if (!Target::looksLikeExpression(m_text) || !target || wordsForMasters({*target}).isEmpty())
        return;
    const auto work = [target = *target](Services &services, const auto &reply) {
        services.engine.select(target, {}, reply);
    };
    backend.ask<Result<QStringList>>(this, work, [this, text = m_text](const Result<QStringList> &names) {
        if (text != m_text)
            return;
        window.page().showMatches(names ? *names : QStringList());
        if (!names)
            window.banners().post("search", Tone::Error, names.error().message);
    });
}

} // namespace saltlift
