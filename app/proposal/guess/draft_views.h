#pragma once

// Writes a finished draft as views.

#include "app/proposal/guess/draft.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::app::guess {

db::View spawnView(const Draft& draft, std::string id);

/// For a draft whose rows belong to waves.
db::View waveView(Draft& draft);

/// Nothing where the stages that the spawns imply will do.
std::optional<db::View> stageView(Draft& draft);

/// For a field beside the horde's that names bosses or elites: each comes once, as its row begins.
struct Leaders {
    Frame frame;
    Cast cast;
    db::View view;
};
std::optional<Leaders> leadersIn(const Draft& draft, const Field& field);

} // namespace hs::app::guess
