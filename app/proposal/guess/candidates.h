#pragma once

// Which of a game's tables might hold its spawns.

#include "app/proposal/guess/cast.h"

#include <vector>

namespace hs::app::guess {

struct Candidate {
    /// Without the rows that name no monster, or are switched off.
    Frame frame;
    Cast cast;
    double score = 0;
    /// Its rows bring bosses, beside some other table's horde.
    bool isOfBosses = false;
};

/// The likeliest first, and for each table that has the rows, only the best way to read it.
std::vector<Candidate> findCandidates(Catalog& catalog);

} // namespace hs::app::guess
