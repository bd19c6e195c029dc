#pragma once

#include "app/present/findings.h"
#include "core/base/text.h"

namespace hs::cli {

/// Rows of cells.
using Grid = std::vector<std::vector<std::string>>;

/// In aligned columns.
std::string formatGrid(const Grid& rows);
std::string sheetsText(const std::vector<lab::Sheet>& sheets);
std::string findingsText(const lab::Findings& findings);

/// What `describe` gives for each item, each on a line.
template <class Range, class Describe>
std::string linesOf(const Range& items, const Describe& describe) {
    return items.empty() ? "" : joined(transformed(items, describe), "\n") + '\n';
}

} // namespace hs::cli
