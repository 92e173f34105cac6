#pragma once

#include "app/cli/console/run_console.h"

namespace saltlift::cli {

/// For --write-fix: gathers the fix for that rehearsal, rehearses with it, and writes it.
Result<RunConsole::Addition> writeFixFor(Session &session, const RunState &rehearsal);

} // namespace saltlift::cli
