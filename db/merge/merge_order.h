#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hs::db {

/// The lines of one version of a file, each by a name that is the same in every version.
using Sequence = std::vector<std::string>;

/// Whether the lines that both have, and that `counts`, stand in another order.
bool isReordered(const Sequence& before, const Sequence& after, const std::function<bool(const std::string&)>& counts);

/// `leading`'s lines in its order. Each that only `other` has goes below the line that it follows there, and below
/// any that `leading` added at the same place.
Sequence interleaved(const Sequence& leading, const Sequence& other);

} // namespace hs::db
