#pragma once

#include "app/services/link/link.h"
#include "core/data/problem.h"

namespace hs::app {

/// `ours` as the game may have it: an edited row with an error is as `base` has it, and a new one is left out.
/// Nothing when it is unclear which of the base's rows such a row was, so that the whole file must wait.
/// `base` may be null. Each row that is held gets a notice.
std::optional<db::Table> withoutFaultyEdits(const db::Table& ours, const db::Table* base,
                                            const std::vector<Problem>& problems, std::vector<LinkNotice>& notices);

} // namespace hs::app
