#pragma once

#include "app/desktop/changes/change_controller.h"

namespace saltlift {

/// The operator's requests to the run in view, whichever process drives it.
class SteeringController : public Controller
{
    Q_OBJECT

public:
    SteeringController(const DesktopParts &parts, ChangeController &changes);

private:
    void request(const QString &run, const Events &events);
    /// The selected hosts that have not started.
    QStringList waitingHosts(bool onlyMinions) const;
    void moveHosts();
    void leaveOut();
    void askForApproval();
    void askForLimits();
    void rejoin(const QStringList &names);

    ChangeController &m_changes;
};

} // namespace saltlift
