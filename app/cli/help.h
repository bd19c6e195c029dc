// What the command line says about itself.
#pragma once

#include "app/cli/subcommand.h"

namespace hs::cli {

std::string overview(const std::vector<Subcommand>& commands);
std::string helpFor(const Subcommand& command);
/// In roff.
std::string manPage(const std::vector<Subcommand>& commands);

} // namespace hs::cli
