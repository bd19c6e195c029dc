#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// The lines of one version of a file, each by a name that is the same in every version.
using Sequence = std::vector<std::string>;

/// The lines of both sides, with the moves that each made among those that `count`. Nothing when the two put different
/// lines below one.
std::optional<Sequence> mergedOrder(const Sequence& base, const Sequence& ours, const Sequence& theirs,
                                    const std::function<bool(const std::string&)>& counts);

/// `leading`'s lines in its order. Each that only `other` has goes below the line that it follows there, and below
/// any that `leading` added at the same place.
Sequence interleaved(const Sequence& leading, const Sequence& other);

} // namespace hs::db
