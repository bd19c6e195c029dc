#pragma once

#include "core/balance/played.h"

#include <cstddef>
#include <vector>

namespace hs {

/// The seconds of one fight from `from` up to, but not including, `to`. It is not empty.
struct FightPart {
    const FightProfile* fight = nullptr;
    std::size_t from = 0;
    std::size_t to = 0;
};

/// What one run played of a span, in order. It is not empty.
using RunPart = std::vector<FightPart>;

double dangerOf(const RunPart& run);

/// A minute's ledger and kills belong to the span that has its first second.
PlayedSpan spanOf(const std::vector<RunPart>& runs);

} // namespace hs
