#pragma once

#include "app/present/findings.h"

#include <string>

namespace hs::lab {

/// The axes and the series as an `svg` element, without the title and the legend.
std::string svgOf(const Chart& chart);

} // namespace hs::lab
