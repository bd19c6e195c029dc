#pragma once

#include "app/cli/command.h"

namespace hs::cli {

/// Fills in `command.call` from the arguments after the command's name. If they ask for help, it gives the list of
/// options instead. Throws UsageError.
std::optional<std::string> parseArguments(const Command& command, const QStringList& arguments);

} // namespace hs::cli
