#pragma once

#include "app/desktop/controller.h"

namespace saltlift {

/// The operator's requests to the run in view, whichever process drives it.
class SteeringController : public Controller
{
    Q_OBJECT

public:
    explicit SteeringController(const DesktopParts &parts);

private:
    void request(const QString &run, const Events &events);
    /// Those of the selected hosts that have not started.
    QStringList waitingHosts(bool onlyMinions) const;
    void moveHosts();
    void leaveOut();
};

} // namespace saltlift
