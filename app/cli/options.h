#pragma once

#include "app/cli/arguments.h"
#include "app/transport/ssh/ssh_options.h"
#include "models/run/run_state.h"

namespace saltlift::cli {

/// Starts from `options`, applies --profile, and then applies the command line.
Result<PlanOptions> planOptionsIn(const Arguments &arguments, const PlanOptions &options = {});
/// The request that --end, --at-once and --max-failures make of a run; nothing if none of them is given.
Result<std::optional<Event>> limitsRequest(const Arguments &arguments, const RunState &run);
Result<SshOptions> sshOptionsIn(const Arguments &arguments);
Result<QList<Choice>> choicesIn(const Arguments &arguments);

} // namespace saltlift::cli
