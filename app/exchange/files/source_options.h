#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hs::app {

/// How to read a file or a sheet. What is left unsaid is remembered from its last import, or else detected.
struct SourceOptions {
    std::string table{};
    bool plain = false;
    /// Their header and our column. With no column, the header stays the designer's own.
    std::vector<std::pair<std::string, std::string>> columnMap{};
    std::string encoding{};
    /// From 1; 0 is unsaid.
    std::size_t headerLine = 0;
    /// By our column. A scale of 1 and an empty constant forget the remembered one.
    std::map<std::string, double> scales{};
    std::map<std::string, std::string> fills{};
    bool skip = false;
};

} // namespace hs::app
