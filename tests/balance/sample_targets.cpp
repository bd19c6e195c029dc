// Thousands of bot runs. They check the sample's content and not the code, so only `./dev balance` plays them.

#include "tests/support/programs/commands.h"

#include <gtest/gtest.h>

#include <iostream>

namespace hs::test {
namespace {

TEST(SampleGame, MeetsItsTargets) {
    const CliScratch scratch;
    scratch.query("new", {"--sample"});
    const nlohmann::json targets = scratch.query("check", {"--targets"})["targets"];
    EXPECT_EQ(targets.size(), scratch.query("show", {"Target"}).size());
    for (const nlohmann::json& target : targets) {
        std::cout << target << '\n';
        EXPECT_EQ(target["met"], true) << target["id"];
    }
}

} // namespace
} // namespace hs::test
