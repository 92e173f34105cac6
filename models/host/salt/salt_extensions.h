#pragma once

#include <QStringList>

namespace saltlift {

/// The name on PyPI of the extension that has a module which Salt has dropped; empty if none is known. `folder` is the
/// kind of module, as Salt's tree names it: "states", "modules", "pillar" and so on.
QString extensionWith(const QString &folder, const QString &module);

/// All modules that those extensions have, each as "folder/module".
QStringList modulesOfExtensions();

/// Turns "mysql" into "saltext-mysql", since the short name is another project on PyPI. Other requirements stay the
/// same.
QString requirementFor(const QString &extension);

} // namespace saltlift
