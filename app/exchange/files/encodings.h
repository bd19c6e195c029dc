#pragma once

#include "db/model/change_set.h"

#include <functional>

namespace hs::app {

bool canEncode(const db::Table& file);

/// Gives that encoding to each of the tables' files that `wants` it. Throws db::Error for an unknown one.
db::ChangeSet convertFiles(const db::ProjectState& state, const std::string& encoding,
                           const std::function<bool(const db::Table& file)>& wants);

/// The designer's choice for the files whose own encoding cannot hold their text.
db::ChangeSet convertUnencodableFiles(const db::ProjectState& state, const std::string& encoding);

} // namespace hs::app
