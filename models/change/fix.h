#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// The extensions and files that replace the modules which a rehearsal found missing.
struct Fix {
    QStringList extensions;
    QMap<QString, QByteArray> modules; ///< By their paths in a state tree, such as "_modules/dnsmasq.py".
    QByteArray notice;                 ///< Salt's NOTICE file, if the host has it.
    QString host;                      ///< Where the modules are from.
    Version version;
};

/// The missing modules, each as its kind and the name that was used, such as "states/apt.held".
QStringList lostModules(const RunState &rehearsal);

/// The host to take modules from: of the rehearsed ones with the newest Salt, a master if there is one.
const PlannedHost *sourceOfModules(const RunState &rehearsal);

/// Whether a fix can be made from this run.
bool offersFix(const RunState &run);

/// Whether a file that a host sends has the path of a Salt module.
bool isModulePath(const QString &path);

/// The settings of the fix's profile.
PlanOptions optionsOfFix(const PlanOptions &rehearsed, const Fix &fix);

} // namespace saltlift
