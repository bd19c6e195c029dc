// The report is passed on, so it names files without saying where they lie on anyone's disk.
#pragma once

#include <string>

namespace hs::lab {

/// For our own messages, which put each path in quotes.
std::string withoutFolders(const std::string& message);
/// For what a person wrote, in which only a path from the root is surely one.
std::string withoutAbsoluteFolders(const std::string& text);

} // namespace hs::lab
