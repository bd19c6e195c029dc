#pragma once

// Text that a spreadsheet takes for a formula when it opens a CSV file.

#include <string>
#include <string_view>

namespace hs::db {

/// Whether it would be run: it begins with = or @, or with a sign and holds a call. `+10% damage` is not.
bool isExecutableText(std::string_view text);

/// For a CSV file of our own: what could be taken for a formula gets an apostrophe in front, and a number does not.
std::string guardedText(std::string text);
/// Takes off the apostrophe that guardedText() added.
std::string unguardedText(std::string text);

} // namespace hs::db
