#pragma once

#include <QIcon>

namespace saltlift {

enum class Symbol {
    Scan,
    Download,
    Repair,
    Upgrade,
    Report,
    Pause,
    Stop,
    Limits,
    Panel,
    Search,
    Terminal,
    Copy,
    Folder,
    Enlarge
};

/// Drawn in the colour of the text, so that it is sharp at any density and needs no icon theme.
QIcon iconOf(Symbol symbol, bool onPrimaryButton = false);

} // namespace saltlift
