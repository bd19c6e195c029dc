// The overview in words and as a chart.
#pragma once

#include "app/lab/overview/overview_table.h"

#include <functional>
#include <string>
#include <vector>

namespace hs::lab {

/// The stage whose spike has the most danger. Null if none has one.
const OverviewItem* worstSpikeOf(const Overview& overview);
/// "Stage 3 Arena. The worst spike is wave 7: ...". Empty until some stage has been played.
std::string worstSpikeText(const Overview& overview);
/// The size of the game, its most dangerous stage, its errors, and what has changed.
std::string overviewHeadline(const Overview& overview, const std::vector<OverviewLine>& lines);
/// What the played figures rest on, or that there are none.
std::string overviewNote(const Overview& overview);
/// The stand-ins that any of its stages rests on.
std::vector<std::string> standInsOf(const GameData& data, const Overview& overview);

/// The lines that the chart has a bar for: the stages and the acts, and the waves of the lines that are `unfolded`.
std::vector<const OverviewLine*> chartedLines(const std::vector<OverviewLine>& lines,
                                              const std::function<bool(const OverviewLine&)>& isUnfolded = {});
/// Bars far above the others are cut off, and an Endless stage never sets the scale.
Chart overviewChart(const Overview& overview, const std::vector<const OverviewLine*>& charted);

} // namespace hs::lab
