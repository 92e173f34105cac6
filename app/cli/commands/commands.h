#pragma once

#include "app/cli/syntax.h"

namespace saltlift::cli {

// fleet_commands.cpp
Exit listHosts(Session &session);
Exit scanHosts(Session &session);
Exit checkHosts(Session &session);

// overview_commands.cpp
Exit setTarget(Session &session);
Exit showOverview(Session &session);
Exit showTriage(Session &session);
Exit saveProfile(Session &session);

// run_commands.cpp
Exit showPlan(Session &session);
Exit rehearse(Session &session);
Exit download(Session &session);
Exit upgrade(Session &session);
Exit repair(Session &session);
Exit resume(Session &session);
Exit retry(Session &session);
Exit rollBack(Session &session);

// steer_command.cpp
Exit steer(Session &session);

// history_commands.cpp
Exit showStatus(Session &session);
Exit listRuns(Session &session);
Exit printLog(Session &session);
Exit report(Session &session);
Exit prune(Session &session);

// keychain_commands.cpp
Exit keepWebhook(Session &session);
Exit forgetSecrets(Session &session);

} // namespace saltlift::cli
