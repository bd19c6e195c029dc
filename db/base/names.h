#pragma once

// Names as other systems spell them.

#include <string>
#include <string_view>

namespace hs::db {

/// In Unicode's composed form (NFC), as keyboards type it; macOS writes 숲 as three letters. Names are compared in
/// this form. What is stored and exported keeps its own.
std::string composed(std::string_view text);

/// False for nearly all text that `composed` would leave as it is, and much quicker.
bool mayCompose(std::string_view text);

/// Text whose plain order is the names' natural one, for sorting many.
std::string naturalSortKey(std::string_view name);

/// Natural order, in which Wave2 comes before Wave10. Letter case counts only between names that are otherwise equal.
bool comesNaturallyBefore(std::string_view a, std::string_view b);

/// A relative path that Windows and git accept: what they would refuse is written as in a URL, so C: is C%3A.
std::string portablePath(std::string_view path);

/// Whether a path with forward slashes names a file below whichever folder it is taken from, on every system, and in
/// no hidden folder such as git's.
bool staysInFolder(std::string_view path);

/// The path as one name, with %2F for each slash.
std::string flattenedPath(std::string_view path);

/// Whether a line that begins with this cell is a comment: it begins with #, //, or _ before a number.
bool isCommentText(std::string_view firstCell);

/// In double quotes, with those in it doubled, as SQL writes a name and CSV a field.
std::string doubleQuoted(std::string_view text);

} // namespace hs::db
