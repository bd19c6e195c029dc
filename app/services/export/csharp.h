#pragma once

#include "db/model/project_state.h"

namespace hs::app {

/// C# files by name: a row class for every table, and a loader for those that are exported as CSV.
std::map<std::string, std::string> generateCSharp(const db::ProjectState& state);

} // namespace hs::app
