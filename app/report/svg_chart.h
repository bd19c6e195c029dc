#pragma once

#include "app/present/findings.h"

#include <string>

namespace hs::lab {

/// The axes and the series as an `svg` element, without the title and the legend. A chart of half the page is 480 wide.
std::string svgOf(const Chart& chart, int width = 480);

} // namespace hs::lab
