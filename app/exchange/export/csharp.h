#pragma once

#include "db/model/project_state.h"

namespace hs::app {

/// Ends the name of a file's twin. The Unity editor rewrites it too, so it holds nothing of its own.
constexpr const char* twinSuffix = ".bytes";

/// The files that Unity needs beside the CSV files, by name: C# with a row class for every table and a loader for
/// those that are exported, and a .bytes twin of each file that Unity cannot load as it is.
std::map<std::string, std::string> generateCSharp(const db::ProjectState& state);

/// Generates the files for `tables` in place of the state's own. Neighbours that have one schema are the files of one
/// table.
std::map<std::string, std::string> generateCSharp(const db::ProjectState& state,
                                                  const std::vector<const db::Table*>& tables);

} // namespace hs::app
