#pragma once

#include "models/options/option_reader.h"

namespace saltlift {

/// A profile is a YAML map from the names of a plan's options to their values. Each value has been checked by itself.
/// Errors are {"bad-profile", "FILE:LINE: cause"}.
Result<OptionTexts> readProfile(const QString &path);
Result<OptionTexts> parseProfile(const QByteArray &content, const QString &sourceName);

/// Leaves out the options that apply to one run only.
QByteArray writeProfile(const PlanOptions &options);

} // namespace saltlift
