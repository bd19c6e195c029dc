// The overview for other programs.
#pragma once

#include "app/lab/overview/overview_table.h"

#include <string>
#include <vector>

namespace hs::lab {

/// In the order of `lines`.
Json overviewJson(const Overview& overview, const std::vector<OverviewLine>& lines);
/// With the full numbers, in UTF-8 with a BOM. A change that chance could explain is left empty.
std::string overviewCsv(const Overview& overview, const std::vector<OverviewLine>& lines);

} // namespace hs::lab
