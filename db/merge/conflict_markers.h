#pragma once

#include <string>
#include <string_view>

namespace hs::db {

/// One text from two that are mostly the same, with git's markers round the lines in which they differ.
std::string withConflictMarkers(std::string_view ours, std::string_view theirs, const std::string& newline);

} // namespace hs::db
