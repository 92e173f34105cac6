#pragma once

#include "app/desktop/controller.h"

namespace saltlift {

/// The fleet's target version, and how the fleet has moved towards it.
class TargetController : public Controller
{
    Q_OBJECT

public:
    explicit TargetController(const DesktopParts &parts);

private:
    void load();
    void ask();
};

} // namespace saltlift
