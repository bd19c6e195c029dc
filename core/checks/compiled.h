#pragma once

#include "core/model/fwd.h"
#include "core/schema/problem.h"

#include <vector>

namespace hs {

struct Compiled {
    GameDataPtr data;
    std::vector<Problem> problems;
};

} // namespace hs
