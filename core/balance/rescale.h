#pragma once

// "More monsters between these two times." A rule's count depends on its sizes, interval, budget and cap at once, and
// raising one alone often adds nothing, so this works out new rules that bring the wanted count.

#include "core/model/rows/stage_rows.h"

namespace hs {

struct TimeRange {
    double fromSec = 0;
    double toSec = 0;
};

/// The rules that take one's place. There are two or three when it fires both inside and outside the range.
struct RescaledRule {
    SpawnRow before;
    std::vector<SpawnRow> parts;
};

/// Whether nothing in its schedule and sizes varies, is random or is a share. rescaleRules needs such rules.
bool isPlain(const SpawnRow& rule);

/// Multiplies what `rules` spawn within the range by `factor`, as nearly as whole monsters allow, and leaves all
/// firings outside it as they are. Sizes and caps are rounded, and the interval makes up the difference. A rule never
/// falls below one monster. Rules that need no change are left out.
std::vector<RescaledRule> rescaleRules(const std::vector<SpawnRow>& rules, const StageRow& stage, TimeRange range,
                                       double factor);

} // namespace hs
