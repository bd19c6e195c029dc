#pragma once

#include "core/base/translation.h"

#include <array>

namespace hs {

/// A tester's answers to how hard a run felt, numbered from 1.
constexpr std::array feelings{GameText::noop("Too easy"), GameText::noop("Easy"), GameText::noop("Just right"),
                              GameText::noop("Hard"), GameText::noop("Too hard")};
constexpr int feelingCount = static_cast<int>(feelings.size());

inline std::string feelingText(int felt) {
    return GameText::tr(feelings.at(static_cast<std::size_t>(felt - 1)));
}

} // namespace hs
