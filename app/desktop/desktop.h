#pragma once

#include "app/desktop/desktop_options.h"
#include "ui/window/main_window.h"

#include <memory>

namespace saltlift {

/// The whole application except main(): the window, the backend, and the controllers between the two.
class Desktop
{
public:
    explicit Desktop(const DesktopOptions &options);
    ~Desktop();

    MainWindow &window();

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace saltlift
