#pragma once

// A game's values as each format's file, and back. Reading uses the libraries alone, and none of the product's code.

#include "tests/support/source_game.h"

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <vector>

namespace hs::test {

using Values = nlohmann::ordered_json;

struct Spelling {
    const char* name;
    /// The file, in which the values are the table `game`.
    const char* path;
    /// Each `style` lays them out in another way.
    std::string (*write)(const Values& values, int style);
    nlohmann::json (*read)(const std::string& text);
};

const std::vector<Spelling>& spellings();

/// The texts that the values may have, each as Unity spells it.
const std::map<std::string, std::string>& unityTexts();

} // namespace hs::test
