#pragma once

#include "app/proposal/guess/cast.h"
#include "app/proposal/guess/interview.h"

#include <vector>

namespace hs::app::guess {

/// The view of the Monster table for the monsters that the frame's rows name, and of their units. None if their numbers
/// are nowhere, or are in our own table already.
std::vector<db::View> monsterViews(const Frame& frame, const Cast& cast, Interview& interview);

} // namespace hs::app::guess
