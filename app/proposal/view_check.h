#pragma once

// Tries proposed views on the project, as the designer would get them.

#include "db/views/view.h"

#include <optional>
#include <vector>

namespace hs::app {

struct CheckedViews {
    std::vector<db::View> views;
    /// Some of the game's rows give errors. Stage 1 charts all the same.
    bool hasErrors = false;
};

/// The views without the columns and the lesser views that give errors. Nothing if stage 1 then has nothing to chart.
/// `state` has no views. The first of `views` is that of the spawns.
std::optional<CheckedViews> checkViews(const db::ProjectState& state, std::vector<db::View> views);

} // namespace hs::app
