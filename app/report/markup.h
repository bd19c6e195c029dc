#pragma once

#include <string>

namespace hs::lab {

/// Text as it stands in HTML or SVG.
std::string escaped(const std::string& text);
/// `content` and `attributes` are markup.
std::string element(const std::string& name, const std::string& content, const std::string& attributes = {});

} // namespace hs::lab
