#pragma once

#include "core/model/fwd.h"
#include "core/schema/problem.h"
#include "core/schema/table_text.h"

#include <set>

namespace hs {

/// Adds a stand-in for each monster that is named and not `declared`, and gives every monster a colour and a sprite.
/// It reads the tables' text, so that a bad cell in one rule changes no monster's look.
void completeMonsters(GameData& data, const TableSource& tables, const std::set<std::string>& declared,
                      const std::set<std::string>& pools, std::vector<Problem>& problems);

} // namespace hs
