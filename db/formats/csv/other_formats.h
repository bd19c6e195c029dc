#pragma once

// Text files that are no tables. Nearly any text splits into lines and commas, so they have to be known to be refused.

#include <string>
#include <string_view>

namespace hs::db {

/// Throws Error if the extension is that of an engine's asset or of structured text.
void refuseByExtension(const std::string& fileName);

/// Throws Error if the text is unmistakably one of those, whatever the file is called.
void refuseByContent(const std::string& fileName, std::string_view text);

} // namespace hs::db
