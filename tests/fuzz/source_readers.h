// The fuzzed readers of games' own files, and of formulas. Each throws db::Error for what it refuses.
#pragma once

#include <string>
#include <vector>

namespace hs::test {

/// Reads the bytes as the file `path` among a few sound ones, follows every cell, edits every table and writes them.
void readAndEditSource(const std::string& path, const std::string& bytes);
/// The formula's own text must parse to the same.
void readFormula(const std::string& text);

std::vector<std::string> unitySeeds();
std::vector<std::string> godotSeeds();
std::vector<std::string> jsonSeeds();
std::vector<std::string> tomlSeeds();
std::vector<std::string> formulaSeeds();

} // namespace hs::test
