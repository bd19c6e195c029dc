#pragma once

#include "core/model/fwd.h"

#include <vector>

namespace hs {

/// Leaves each monster with a colour of its own. The first to ask for a colour keeps it, a later one gets a lighter or
/// darker shade of it, and one that asks for none gets the next that is unlike those asked for.
void giveDistinctColors(std::vector<MonsterRow>& monsters);

} // namespace hs
