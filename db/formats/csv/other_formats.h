#pragma once

// Text files that are no tables. Nearly any text splits into lines and commas, so they have to be known to be refused.

#include <string>
#include <string_view>

namespace hs::db {

/// Throws Error if the text is unmistakably an engine's asset or structured text, whatever the file is called.
void refuseByContent(const std::string& fileName, std::string_view text);

} // namespace hs::db
