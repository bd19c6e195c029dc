#pragma once

#include "core/model/fwd.h"
#include "core/schema/problem.h"

namespace hs {

struct Compiled {
    GameDataPtr data;
    std::vector<Problem> problems;
};

} // namespace hs
