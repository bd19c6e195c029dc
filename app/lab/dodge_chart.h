#pragma once

#include "app/editing/boss_focus.h"
#include "app/present/chart.h"
#include "core/balance/dodge.h"

#include <functional>

namespace hs::lab {

enum class DodgeMeasure { Window, Opening, Damage };
/// Gives null for a pattern that has no result yet.
using DodgeLookup = std::function<const DodgeResult*(int phase, const std::string& pattern)>;

/// A bar for each pattern of the boss in each of its phases, with a warning on those that have no escape.
app::Chart dodgeChart(const db::ProjectState& state, const app::BossFocus& focus, const DodgeLookup& resultOf,
                      DodgeMeasure measure);

} // namespace hs::lab
