#pragma once

#include "core/data/words.h"

#include <array>

namespace hs {

/// A tester's answers to how hard a run felt, numbered from 1.
constexpr std::array feelings{sayLater("Too easy"), sayLater("Easy"), sayLater("Just right"), sayLater("Hard"),
                              sayLater("Too hard")};
constexpr int feelingCount = static_cast<int>(feelings.size());

inline std::string feelingText(int felt) {
    return translated(feelings.at(static_cast<std::size_t>(felt - 1)));
}

} // namespace hs
