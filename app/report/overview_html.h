// The overview's table. It sorts and folds by its style sheet alone, since mail programs and wikis run no scripts.
#pragma once

#include "app/lab/overview/overview_table.h"

#include <set>
#include <string>
#include <vector>

namespace hs::lab {

/// "stage-3" or "campaign-1".
std::string sectionIdOf(StageOrCampaign played);

/// The names of those in `withSection` link to their sections.
std::string overviewHtml(const std::vector<OverviewLine>& lines, bool hasBase,
                         const std::set<StageOrCampaign>& withSection);

} // namespace hs::lab
